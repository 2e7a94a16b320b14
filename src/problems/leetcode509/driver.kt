// Calls `Solution.fib`.
object HanoiDriver {
    @JvmStatic
    fun main(arguments: Array<String>) {
        val values = arguments.map(String::toInt).map<Int, Int> { n -> Solution().fib(n) }
        java.io.File(System.getenv("HANOI_RESULT")).writeText(values.joinToString("\n", postfix = "\n"))
    }
}
