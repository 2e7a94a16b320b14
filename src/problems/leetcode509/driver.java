// Makes a program of LeetCode's form.
class Driver {
    public static void main(String[] arguments) {
        int n = new java.util.Scanner(System.in).nextInt();
        System.out.print(new Solution().fib(n) + "\n");
    }
}
