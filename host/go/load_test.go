package kverdict_test

import (
	"bytes"
	"compress/gzip"
	"context"
	"crypto/sha256"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"example.com/kverdict"
	"example.com/kverdict/fleet"
	"example.com/kverdict/internal/fixture"
	"example.com/kverdict/status"
)

func gzipped(content []byte) []byte {
	var out bytes.Buffer
	zip, _ := gzip.NewWriterLevel(&out, gzip.BestSpeed)
	zip.Write(content)
	zip.Close()
	return out.Bytes()
}

func replaced(component []byte, old, new string) []byte {
	return bytes.ReplaceAll(component, []byte(old), []byte(new))
}

// fixed returns a component whose every verdict has the message "fixed verdict " and the number.
func fixed(t testing.TB, number int) []byte {
	return replaced(fixture.Component(t, "fixed"), "verdict 0000", fmt.Sprintf("verdict %04d", number))
}

func TestAComponentMayBeGzippedAndExportOnlySomePolicies(t *testing.T) {
	component := fixed(t, 0)
	policy := load(t, gzipped(component))
	if want := fmt.Sprintf("sha256:%x", sha256.Sum256(component)); policy.Digest() != want {
		t.Errorf("the digest is %s, want %s", policy.Digest(), want)
	}
	_, err := policy.Fleet(ctx, nil, fleet.Options{})
	wantError(t, err, kverdict.ErrNotExported)
	if verdict := judge(t, policy, provoking); verdict.Status != status.Ready || verdict.Reason != "Fixed" {
		t.Errorf("got %+v", verdict)
	}
	if !policy.Exports("status") || policy.Exports("fleet") {
		t.Error("Exports is wrong")
	}
}

func TestOtherLayoutsLoad(t *testing.T) {
	plain := guest{describe: returnInfo, data: infoData}.component()
	for name, component := range map[string][]byte{
		"one module":           plain,
		"two modules":          twoModules(),
		"a later patch of WIT": replaced(plain, "@0.1.0", "@0.1.7"),
		"an import of types alone": []byte(string(plain) +
			section(7, "\x42"+vec("\x01\x79", "\x04\x00"+sized("t")+"\x03\x00\x00")) +
			section(10, "\x00"+sized("a:b/types")+"\x05\x02")),
	} {
		t.Run(name, func(t *testing.T) {
			if info, err := load(t, component).About(ctx); err != nil || info.Name != "hi" || info.Version != "h" {
				t.Errorf("got %+v, %v", info, err)
			}
		})
	}
}

func TestWhatIsRefusedAtLoad(t *testing.T) {
	good, plain := fixed(t, 0), guest{describe: returnInfo, data: infoData}.component()
	// Each level instantiates the one inside it twice.
	doubling := componentHeader
	for range 30 {
		doubling = componentHeader + "\x04" + sized(doubling) + section(5, "\x00\x00\x00", "\x00\x00\x00")
	}
	for _, test := range []struct {
		name      string
		component []byte
		want      error
		says      string
	}{
		{"nothing", nil, kverdict.ErrNotComponent, "empty"},
		{"text", []byte("apiVersion: v1"), kverdict.ErrNotComponent, "does not start"},
		{"a core module", []byte(moduleHeader), kverdict.ErrNotComponent, "core module"},
		{"half a file", good[:len(good)/2], kverdict.ErrNotComponent, "cut short"},
		{"half a gzip", gzipped(good)[:99], kverdict.ErrNotComponent, "gzip"},
		{"a gzip bomb", gzipped(make([]byte, kverdict.MaxFileSize+1)), kverdict.ErrFileSize, "64 MiB"},
		{"an import", fixture.Component(t, "imports"), kverdict.ErrImports, "`wall-clock`"},
		{"no exports", []byte(componentHeader), kverdict.ErrNoPolicy, ""},
		{"another version", replaced(good, "@0.1.0", "@0.2.0"), kverdict.ErrNoPolicy, ""},
		{"another signature", fixture.Component(t, "other-types"), kverdict.ErrOtherTypes, "status@0.1.0#judge"},
		{"a renamed field", replaced(good, "\x07message", "\x07massage"), kverdict.ErrOtherTypes, "found `massage"},
		{"cases in another order", replaced(good, "\x0bterminating\x05ready", "\x05ready\x0bterminating"), kverdict.ErrOtherTypes, "expected `terminating"},
		{"a field of another type", replaced(good, "\x05total\x79", "\x05total\x7a"), kverdict.ErrOtherTypes, "total: s32"},
		{"UTF-16", replaced(plain, "\x02\x00\x03\x00\x01", "\x02\x01\x03\x00\x01"), kverdict.ErrUnsupported, "UTF-8"},
		{"another core function", replaced(plain, "\x01\x00\x01f", "\x01\x00\x01g"), kverdict.ErrNotComponent, "do not fit"},
		{"invalid code", guest{describe: "\x6a"}.component(), kverdict.ErrNotComponent, ""},
		{"code that sets its own fuel", guest{describe: "\x41\x01\x24\x00" + returnInfo}.component(), kverdict.ErrNotComponent, "refers to nothing"},
		{"code that calls a hook", guest{describe: "\x41\x01\x10\x02"}.component(), kverdict.ErrNotComponent, "refers to nothing"},
		{"four billion types", wrap(moduleHeader + "\x01" + sized("\xff\xff\xff\xff\x0f")), kverdict.ErrNotComponent, "cut short"},
		{"four billion locals", wrap(moduleHeader + section(10, sized("\x01\xff\xff\xff\xff\x0f\x7f\x0b"))), kverdict.ErrNotComponent, "locals"},
		{"a billion instances", []byte(doubling), kverdict.ErrUnsupported, "too many"},
	} {
		t.Run(test.name, func(t *testing.T) {
			_, err := kverdict.Load(ctx, test.component)
			wantError(t, err, test.want)
			if !strings.Contains(fmt.Sprint(err), test.says) {
				t.Errorf("%q does not say %q", err, test.says)
			}
		})
	}
}

func TestLoadingCanFailForOtherReasons(t *testing.T) {
	_, err := kverdict.LoadFile(ctx, filepath.Join(t.TempDir(), "missing.wasm"))
	wantError(t, err, fs.ErrNotExist)
	_, err = kverdict.Builtin(ctx, kverdict.WithDeadline(0))
	wantError(t, err, kverdict.ErrOptions)
	_, err = kverdict.Load(ctx, fixture.Component(t, "only-about"), kverdict.WithRules([]byte("[]")))
	wantError(t, err, kverdict.ErrNotExported)
	cancelled, cancel := context.WithCancel(ctx)
	cancel()
	_, err = kverdict.Load(cancelled, fixed(t, 0))
	wantError(t, err, context.Canceled)
}

func TestTheCacheIsUsedAndItsDamageCostsNothing(t *testing.T) {
	dir := t.TempDir()
	// Once the collector has dropped the compilation that loads share, the next load goes to the directory.
	loadAnew := func() (entries []string) {
		runtime.GC()
		policy := load(t, fixed(t, 77), kverdict.WithCacheDir(dir))
		if got := judge(t, policy, spared).Message; got != "fixed verdict 0077" {
			t.Errorf("got %q", got)
		}
		entries, _ = filepath.Glob(filepath.Join(dir, "*/*/*"))
		return entries
	}
	entries := loadAnew()
	if len(entries) != 1 {
		t.Fatalf("the cache holds %q", entries)
	}
	entry, err := os.ReadFile(entries[0])
	fixture.Check(t, err)
	entry[len(entry)/2] ^= 0xff
	fixture.Write(t, entries[0], entry)
	fixture.Eventually(t, "the damaged entry to go", func() bool { return len(loadAnew()) == 0 })
	fixture.Eventually(t, "a new entry", func() bool { return len(loadAnew()) == 1 })

	load(t, fixed(t, 78), kverdict.WithCacheDir(entries[0])) // a file, in place of a directory
}
