package solver

import (
	"math/bits"
	"sync/atomic"
)

// A key is a variant and a rank, scrambled one to one. Its high bits choose a
// bucket and its low bits are kept in the entry. Together they are the whole
// key, so a hit cannot be false.
const (
	keyBits    = rankBits + variantBits
	tagBits    = 40
	scrambler  = 0x9e3779b97f4a7c15 // odd, so no two keys become one
	minBuckets = 1 << (keyBits - tagBits)
)

func keyOf(variantID, rank uint64) uint64 {
	return (variantID<<rankBits | rank) * scrambler & (1<<keyBits - 1)
}

// entry is what has been proved of one position, in one word, so that threads
// share it without locks. From the top: tag, effort, pit, most, least.
type entry uint64

const (
	tagShift   = 64 - tagBits
	mostEffort = 31
)

func newEntry(key uint64, least, most, pit, effort int) entry {
	return entry(key<<tagShift) | entry(min(effort, mostEffort)<<19|pit<<16|(255-most)<<8|least)
}

func (e entry) is(key uint64) bool { return (uint64(e)^key<<tagShift)>>tagShift == 0 && e != 0 }

// bounds returns the least and the most that the mover's share can be. The
// most is kept inverted, so that the empty entry bounds nothing.
func (e entry) bounds(total int) (least, most int) { return int(e & 255), min(total, int(^e>>8&255)) }

// pit is the move that proved least, from 1, or 0.
func (e entry) pit() int { return int(e >> 16 & 7) }

// effort is the logarithm of the work that the entry saves.
func (e entry) effort() int { return int(e >> 19 & mostEffort) }

type bucket [4]atomic.Uint64

const bucketBytes = 32

// table remembers proofs within a fixed size, giving up the cheapest.
type table []bucket

func newTable(bytes int) table {
	t := make(table, max(minBuckets, bytes/bucketBytes))
	adviseHugePages(t)
	return t
}

func (t table) bucket(key uint64) *bucket {
	index, _ := bits.Mul64(key<<(64-keyBits), uint64(len(t)))
	return &t[index]
}

// find returns the key's entry, or 0.
func (b *bucket) find(key uint64) entry {
	for i := range b {
		if e := entry(b[i].Load()); e.is(key) {
			return e
		}
	}
	return 0
}

func (b *bucket) keep(key uint64, fresh entry) {
	victim, cheapest := 0, mostEffort+1
	for i := range b {
		e := entry(b[i].Load())
		if e.is(key) {
			victim = i
			break
		}
		if e.effort() < cheapest {
			victim, cheapest = i, e.effort()
		}
	}
	b[victim].Store(uint64(fresh))
}

// copyTo keeps every entry in another table. The number of buckets here must be a power of two, so
// that a bucket's index is the high bits of its keys.
func (t table) copyTo(other table) {
	indexShift := keyBits - bits.TrailingZeros(uint(len(t)))
	for index := range t {
		for i := range t[index] {
			e := entry(t[index][i].Load())
			key := uint64(index)<<indexShift | uint64(e)>>tagShift
			if e != 0 {
				other.bucket(key).keep(key, e)
			}
		}
	}
}
