// Package browser is the page, the storage, the sound, the speech and the pads of a web browser.
//
// A browser has one thread, and goroutines change only where one blocks. So a listener may add to a
// queue without a lock, but must never wait.
package browser
