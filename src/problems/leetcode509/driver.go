// Calls `fib`. The imports have odd names, so that they cannot clash with the solution's.
package main

import (
	hanoiFmt "fmt"
	hanoiOs "os"
)

func main() {
	var values []byte
	for n := 0; ; {
		if _, err := hanoiFmt.Scan(&n); err != nil {
			break
		}
		values = append(values, hanoiFmt.Sprintln(fib(n))...)
	}
	if err := hanoiOs.WriteFile(hanoiOs.Getenv("HANOI_RESULT"), values, 0o600); err != nil {
		panic(err)
	}
}
