package audio

import (
	"fmt"
	"hash/crc32"
	"io/fs"
	"log/slog"
	"sync"

	"github.com/faiface/beep"
	"github.com/faiface/beep/vorbis"
	"github.com/jfreymuth/oggvorbis"

	"firstlight/game"
	"firstlight/game/stage"
	"firstlight/screens/sound"
)

// Clip is a recorded line, in mono so that it is centred.
type Clip []float32

// Seconds is the clip's length.
func (c Clip) Seconds() float64 { return sound.Rate.D(len(c)).Seconds() }

// Streamer plays the clip from its start.
func (c Clip) Streamer() beep.Streamer {
	return beep.StreamerFunc(func(frames [][2]float64) (int, bool) {
		n := min(len(frames), len(c))
		for i, sample := range c[:n] {
			frames[i] = [2]float64{float64(sample), float64(sample)}
		}
		c = c[n:]
		return n, n > 0
	})
}

// ClipPath names a line's recording after its words, so a line that has been edited has none.
func ClipPath(gameID, key string, line stage.Line) string {
	return fmt.Sprintf("voice/%s/%s.%08x.ogg", gameID, key, crc32.ChecksumIEEE([]byte(line.Text)))
}

// Decode reads a clip. It must be stereo, because beep plays mono Vorbis at double speed.
func Decode(files fs.FS, path string) (Clip, error) {
	if err := checkFormat(files, path); err != nil {
		return nil, err
	}
	file, err := files.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	decoder, _, err := vorbis.Decode(file)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	clip := make(Clip, 0, decoder.Len())
	var frames [chunkFrames][2]float64
	for {
		n, more := decoder.Stream(frames[:])
		if !more {
			break
		}
		for _, frame := range frames[:n] {
			clip = append(clip, float32(frame[0]))
		}
		game.Yield()
	}
	return clip, decoder.Err()
}

// checkFormat reads the clip's own header, since beep reports two channels whatever is there.
func checkFormat(files fs.FS, path string) error {
	file, err := files.Open(path)
	if err != nil {
		return err
	}
	defer file.Close()
	format, err := oggvorbis.GetFormat(file)
	if err != nil {
		return fmt.Errorf("%s: %w", path, err)
	}
	if format.Channels != 2 || format.SampleRate != int(sound.Rate) {
		return fmt.Errorf("%s: want stereo at %d Hz", path, sound.Rate)
	}
	return nil
}

// Recordings are the clips of a script, by key. Each is decoded once, when first asked for.
type Recordings map[string]func() Clip

// FindRecordings looks up the clips of a script. A line with none is left out, and with no files all are.
func FindRecordings(files fs.FS, gameID string, script stage.Script) Recordings {
	recordings := Recordings{}
	if files == nil {
		return recordings
	}
	for key, line := range script {
		path := ClipPath(gameID, key, line)
		if _, err := fs.Stat(files, path); err != nil {
			continue
		}
		recordings[key] = sync.OnceValue(func() Clip {
			clip, err := Decode(files, path)
			if err != nil {
				slog.Error("a line will be shown without its recording", "cause", err)
				return nil
			}
			return clip
		})
	}
	return recordings
}

// Preload decodes every clip. Run on a goroutine of its own, it spares the game the wait.
func (r Recordings) Preload() {
	for _, decode := range r {
		decode()
	}
}
