package speech

// systemVoice sets $voice to Windows's own.
const systemVoice = `
Add-Type -AssemblyName System.Speech
$voice = New-Object System.Speech.Synthesis.SpeechSynthesizer
`

// speakLines is the other end of a [resident]. It reads ahead while it speaks, to notice a hush. It has a reader
// of its own, because the console's is not UTF-8 and cannot read ahead. Double quotes would not survive the command line.
const speakLines = `
$lines = New-Object System.IO.StreamReader ([Console]::OpenStandardInput())
$next = $lines.ReadLineAsync()
while ($null -ne $next.Result) {
	$text = $next.Result
	$next = $lines.ReadLineAsync()
	if ($text.Length -eq 0) { continue }
	$speech = $voice.SpeakAsync($text)
	while (-not $speech.IsCompleted -and -not $next.Wait(20)) { }
	if (-not $speech.IsCompleted) { $voice.SpeakAsyncCancelAll() }
	[Console]::Out.WriteLine('done')
}
`

// powerShell is resident, because it is slow to start. makeVoice is a script that sets $voice.
func powerShell(program, makeVoice string) Engine {
	script := "$ErrorActionPreference = 'Stop'" + makeVoice + speakLines
	return Engine{Command: []string{program, "-NoProfile", "-NonInteractive", "-Command", script}, Resident: true}
}
