// Calls `fib`. The imports have odd names, so that they cannot clash with the solution's.
package main

import (
	hanoiFmt "fmt"
	hanoiOs "os"
)

func main() {
	var n int
	if _, err := hanoiFmt.Scan(&n); err != nil {
		panic(err)
	}
	value := []byte(hanoiFmt.Sprintln(fib(n)))
	if err := hanoiOs.WriteFile(hanoiOs.Getenv("HANOI_RESULT"), value, 0o600); err != nil {
		panic(err)
	}
}
