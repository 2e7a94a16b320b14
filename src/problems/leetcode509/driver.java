// Calls `Solution.fib`.
class HanoiDriver {
    public static void main(String[] arguments) throws Exception {
        int n = Integer.parseInt(new java.io.BufferedReader(
                new java.io.InputStreamReader(System.in)).readLine());
        Object value = new Solution().fib(n);
        try (java.io.Writer result = new java.io.FileWriter(System.getenv("HANOI_RESULT"))) {
            result.write(value.toString().concat("\n"));
        }
    }
}
