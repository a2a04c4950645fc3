package kverdict

import (
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"os"

	"example.com/kverdict/internal/failure"
)

// MaxFileSize is the size of the largest component, before and after it is unpacked, and of a watched rules file.
const MaxFileSize = 64 << 20

func digest(content []byte) string {
	return fmt.Sprintf("sha256:%x", sha256.Sum256(content))
}

func readFile(path string) ([]byte, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	content, err := readBounded(file)
	if errors.Is(err, ErrFileSize) {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return content, err
}

func readBounded(r io.Reader) ([]byte, error) {
	content, err := io.ReadAll(io.LimitReader(r, MaxFileSize+1))
	if len(content) > MaxFileSize {
		return nil, failure.Past(ErrFileSize, MaxFileSize)
	}
	return content, err
}

// unpack returns a copy of a component's bytes, which may be gzipped.
func unpack(component []byte) ([]byte, error) {
	if !bytes.HasPrefix(component, []byte{0x1f, 0x8b}) {
		return readBounded(bytes.NewReader(component))
	}
	unzipped, err := gzip.NewReader(bytes.NewReader(component))
	if err == nil {
		component, err = readBounded(unzipped)
	}
	if err != nil && !errors.Is(err, ErrFileSize) {
		return nil, failure.Because(ErrNotComponent, "its gzip is cut off or damaged: %v", err)
	}
	return component, err
}
