// Calls `Solution.fib`.
object HanoiDriver {
    @JvmStatic
    fun main(arguments: Array<String>) {
        val values = generateSequence(::readLine).map { Solution().fib(it.toInt()) }
        java.io.File(System.getenv("HANOI_RESULT")).writeText(values.joinToString("\n", postfix = "\n"))
    }
}
