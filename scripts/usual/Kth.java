// BOJ 23250, as it is usually written in Java.
import java.io.BufferedReader;
import java.io.InputStreamReader;

public class Kth {
    public static void main(String[] arguments) throws Exception {
        String[] words = new BufferedReader(new InputStreamReader(System.in)).readLine().split(" ");
        int n = Integer.parseInt(words[0]), start = 1, goal = 3;
        long k = Long.parseLong(words[1]);
        while (k != 1L << --n) {
            if (k < 1L << n) {
                goal = 6 - start - goal;
            } else {
                k -= 1L << n;
                start = 6 - start - goal;
            }
        }
        System.out.println(start + " " + goal);
    }
}
