//go:build ci || android || ios || mobile || wasm || test_web_driver

package device

// Guard runs the program.
func Guard(run func()) error {
	run()
	return nil
}
