package main

import (
	"errors"
	"image"
	"image/png"
	"os"

	"golang.org/x/image/draw"
	"golang.org/x/image/font"
	"golang.org/x/image/font/basicfont"
	"golang.org/x/image/math/fixed"
)

const gutter = 6

// contactSheet has a strip for each moment, with every shape side by side.
type contactSheet struct {
	names  []string
	strips map[string][]image.Image
}

func (c *contactSheet) add(name string, picture image.Image) {
	if c.strips == nil {
		c.strips = map[string][]image.Image{}
	}
	if c.strips[name] == nil {
		c.names = append(c.names, name)
	}
	c.strips[name] = append(c.strips[name], thumbnail(picture, 200))
}

func (c *contactSheet) image() image.Image {
	var strips []image.Image
	for _, name := range c.names {
		strip := grid(c.strips[name], len(c.strips[name]))
		named := image.NewRGBA(image.Rect(0, -16, strip.Rect.Dx(), strip.Rect.Dy()))
		draw.Copy(named, image.Point{}, strip, strip.Rect, draw.Src, nil)
		(&font.Drawer{Dst: named, Src: image.White, Face: basicfont.Face7x13, Dot: fixed.P(gutter, 0)}).DrawString(name)
		strips = append(strips, named)
	}
	return grid(strips, 3)
}

func thumbnail(picture image.Image, height int) image.Image {
	size := picture.Bounds().Size()
	small := image.NewRGBA(image.Rect(0, 0, size.X*height/size.Y, height))
	draw.BiLinear.Scale(small, small.Rect, picture, picture.Bounds(), draw.Src, nil)
	return small
}

// grid sets pictures of one height in rows, on black.
func grid(pictures []image.Image, columns int) *image.RGBA {
	places := make([]image.Point, len(pictures))
	var at, size image.Point
	for i, picture := range pictures {
		if i%columns == 0 {
			at = image.Pt(gutter, size.Y+gutter)
		}
		places[i] = at
		at.X += picture.Bounds().Dx() + gutter
		size = image.Pt(max(size.X, at.X), at.Y+picture.Bounds().Dy())
	}
	sheet := image.NewRGBA(image.Rectangle{Max: size.Add(image.Pt(0, gutter))})
	draw.Draw(sheet, sheet.Rect, image.Black, image.Point{}, draw.Src)
	for i, picture := range pictures {
		draw.Copy(sheet, places[i], picture, picture.Bounds(), draw.Over, nil)
	}
	return sheet
}

func writePNG(path string, picture image.Image) error {
	file, err := os.Create(path)
	if err != nil {
		return err
	}
	return errors.Join((&png.Encoder{CompressionLevel: png.BestSpeed}).Encode(file, picture), file.Close())
}
