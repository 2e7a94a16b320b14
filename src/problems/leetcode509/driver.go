// Calls `fib`. The imports have odd names, so that they cannot clash with the solution's.
package main

import (
	hanoiFmt "fmt"
	hanoiOs "os"
)

func main() {
	var values []byte
	for _, argument := range hanoiOs.Args[1:] {
		var n, value int
		if _, err := hanoiFmt.Sscan(argument, &n); err != nil {
			panic(err)
		}
		value = fib(n)
		values = append(values, hanoiFmt.Sprintln(value)...)
	}
	if err := hanoiOs.WriteFile(hanoiOs.Getenv("HANOI_RESULT"), values, 0o600); err != nil {
		panic(err)
	}
}
