package game

// Yield is called often in slow work. Where there is only one thread, as in a browser, the platform
// sets it to let frames and sound go on meanwhile. It never changes what the work makes.
var Yield = func() {}
