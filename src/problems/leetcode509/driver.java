// Calls `Solution.fib`.
class HanoiDriver {
    public static void main(String[] arguments) throws Exception {
        java.io.BufferedReader lines = new java.io.BufferedReader(new java.io.InputStreamReader(System.in));
        try (java.io.Writer result = new java.io.FileWriter(System.getenv("HANOI_RESULT"))) {
            for (String line; (line = lines.readLine()) != null; ) {
                Object value = new Solution().fib(Integer.parseInt(line));
                result.write(value.toString().concat("\n"));
            }
        }
    }
}
