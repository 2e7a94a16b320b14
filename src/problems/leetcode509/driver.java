// Calls `Solution.fib`.
class HanoiDriver {
    public static void main(String[] arguments) throws Exception {
        try (java.io.Writer result = new java.io.FileWriter(System.getenv("HANOI_RESULT"))) {
            for (String argument : arguments) {
                int n = Integer.parseInt(argument);
                int value = new Solution().fib(n);
                result.write(Integer.toString(value).concat("\n"));
            }
        }
    }
}
