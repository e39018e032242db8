// Faulty builds on 64-bit Linux, but not on Windows or with 32 bits.
package main

import "syscall"

func main() { _ = syscall.Kill(1<<40, 0) }
