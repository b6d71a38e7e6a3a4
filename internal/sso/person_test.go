package sso

import (
	"encoding/json"
	"testing"
)

func TestEachProviderVouchesForADomainInItsOwnWay(t *testing.T) {
	for _, c := range []struct{ host, token, want string }{
		{googleHost, `{"email": "a@school.test", "email_verified": true, "hd": "school.test"}`, "school.test"},
		{googleHost, `{"email": "a@school.test", "email_verified": true}`, ""},
		{googleHost, `{"email": "a@school.test", "email_verified": false, "hd": "school.test"}`, ""},
		{microsoftHost, `{"email": "a@School.test", "xms_edov": true}`, "school.test"},
		{microsoftHost, `{"email": "a@school.test", "xms_edov": "1"}`, "school.test"},
		{microsoftHost, `{"email": "a@school.test", "xms_edov": "0"}`, ""},
		{microsoftHost, `{"email": "a@school.test", "email_verified": true}`, ""},
		{microsoftHost, `{"preferred_username": "a@school.test", "xms_edov": true}`, ""},
		{"id.test", `{"email": "a@school.test", "email_verified": "true"}`, "school.test"},
		{"id.test", `{"email": "a@school.test", "hd": "school.test", "xms_edov": true}`, ""},
		{"id.test", `{"email": "a@school.test@other.test", "email_verified": true}`, ""},
		{"id.test", `{"email": "a@par\u212a.test", "email_verified": true}`, ""}, // the kelvin sign's lower case is k
	} {
		var said claims
		err := json.Unmarshal([]byte(c.token), &said)
		if got := said.vouchedDomain(c.host); got != c.want || err != nil {
			t.Errorf("%s with %s vouches for %q, %v", c.host, c.token, got, err)
		}
	}
}
