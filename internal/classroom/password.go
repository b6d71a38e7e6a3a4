package classroom

import (
	"context"
	"crypto/rand"
	"crypto/subtle"
	"encoding/base64"
	"fmt"
	"strings"

	"golang.org/x/crypto/argon2"
)

// A hash names its own costs, so that they can rise without locking anyone out.
type costs struct {
	memory, passes uint32
	threads        uint8
}

var currentCosts = costs{memory: 19 << 10, passes: 2, threads: 1}

const costsFormat = "m=%d,t=%d,p=%d"

// hashing bounds the memory and processors that a crowd of sign-ins can take.
var hashing = make(chan struct{}, 2)

func (c costs) hash(ctx context.Context, password string, salt []byte) (string, error) {
	select {
	case hashing <- struct{}{}:
		defer func() { <-hashing }()
	case <-ctx.Done():
		return "", ctx.Err()
	}
	key, text := argon2.IDKey([]byte(password), salt, c.passes, c.memory, c.threads, 32), base64.RawStdEncoding.EncodeToString
	return fmt.Sprintf("$argon2id$v=%d$"+costsFormat+"$%s$%s", argon2.Version, c.memory, c.passes, c.threads, text(salt), text(key)), nil
}

func hashPassword(ctx context.Context, password string) (string, error) {
	salt := make([]byte, 16)
	_, _ = rand.Read(salt) // it never fails
	return currentCosts.hash(ctx, password, salt)
}

// checkPassword takes as long with no stored hash, so that timing gives no username away.
func checkPassword(ctx context.Context, password, stored string) error {
	c, salt := currentCosts, []byte("nobody's")
	if fields := strings.Split(stored, "$"); len(fields) == 6 {
		_, err := fmt.Sscanf(fields[3], costsFormat, &c.memory, &c.passes, &c.threads)
		if err == nil {
			salt, err = base64.RawStdEncoding.DecodeString(fields[4])
		}
		if err != nil {
			return fmt.Errorf("a stored password is damaged: %w", err)
		}
	}
	again, err := c.hash(ctx, password, salt)
	if err == nil && subtle.ConstantTimeCompare([]byte(again), []byte(stored)) != 1 {
		return ErrWrongPassword
	}
	return err
}
