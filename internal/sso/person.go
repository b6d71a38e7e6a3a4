package sso

import (
	"cmp"
	"regexp"
	"strings"
)

const (
	googleHost    = "accounts.google.com"
	microsoftHost = "login.microsoftonline.com"
)

// Person is whom the provider signed in. Only Issuer and Subject say who they are: an address can pass to someone else.
type Person struct {
	Issuer, Subject string
	// Label is their address or, failing that, a name. It is for showing, and may be empty.
	Label string
	// Domain is the one that the provider vouches for, in lower case, if any.
	Domain string
}

type claims struct {
	Subject       string  `json:"sub"`
	Party         string  `json:"azp"`
	AuthTime      float64 `json:"auth_time"`
	Email         string  `json:"email"`
	EmailVerified truth   `json:"email_verified"`
	Username      string  `json:"preferred_username"`
	Name          string  `json:"name"`
	// HostedDomain is Google's, and DomainOwnerVerified is Microsoft's.
	HostedDomain        string `json:"hd"`
	DomainOwnerVerified truth  `json:"xms_edov"`
}

// truth is a claim that providers spell in several ways.
type truth bool

func (t *truth) UnmarshalJSON(data []byte) error {
	word := strings.Trim(string(data), `"`)
	*t = truth(strings.EqualFold(word, "true") || word == "1")
	return nil
}

// person takes the issuer from the settings, since Google's tokens spell it in two ways.
func (said claims) person(p *Provider) Person {
	return Person{Issuer: p.Issuer(), Subject: said.Subject, Label: cmp.Or(said.Email, said.Username, said.Name), Domain: said.vouchedDomain(p.Host())}
}

func (said claims) vouchedDomain(providerHost string) string {
	_, domain, _ := strings.Cut(said.Email, "@")
	vouched := said.EmailVerified
	switch providerHost {
	case googleHost:
		// Anyone can make a private Google account with a school's address. Only the school's own accounts have hd.
		domain = said.HostedDomain
	case microsoftHost:
		// An account's address there can be set to anything.
		vouched = said.DomainOwnerVerified
	}
	if !vouched {
		return ""
	}
	return Domain(domain)
}

var domainPattern = regexp.MustCompile(`^([A-Za-z0-9]([A-Za-z0-9-]*[A-Za-z0-9])?\.)+[A-Za-z][A-Za-z0-9-]*[A-Za-z0-9]$`)

// Domain returns a domain in lower case, or nothing if it is not one. It takes ASCII alone, so that no other letter folds into a match.
func Domain(text string) string {
	if len(text) > 253 || !domainPattern.MatchString(text) {
		return ""
	}
	return strings.ToLower(text)
}
