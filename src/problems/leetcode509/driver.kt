// Calls `Solution.fib`.
object HanoiDriver {
    @JvmStatic
    fun main(arguments: Array<String>) {
        val value = Solution().fib(readLine()!!.toInt())
        java.io.File(System.getenv("HANOI_RESULT")).writeText("$value\n")
    }
}
