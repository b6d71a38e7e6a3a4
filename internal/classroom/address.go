package classroom

import (
	"fmt"
	"net"
	"net/netip"
	"net/url"
	"slices"
	"strings"
)

// Address is where pupils' devices find the server.
type Address struct {
	URL string
	// Loopback is set if no other device can reach it, and Public if a home can.
	Loopback, Public bool
}

// AddressOf prefers the operator's base URL, then an address of this machine that the listener answers on.
func AddressOf(baseURL string, listener net.Addr) Address {
	if base, err := url.Parse(baseURL); err == nil && base.Host != "" {
		return named(baseURL, strings.ToLower(base.Hostname()))
	}
	at, _ := netip.ParseAddrPort(listener.String()) // a TCP listener's always parses
	ip := at.Addr().Unmap()
	if ip.IsUnspecified() {
		ip = likeliest(ownAddresses())
	}
	return Address{URL: fmt.Sprintf("http://%s", netip.AddrPortFrom(ip, at.Port())), Loopback: ip.IsLoopback()}
}

// OtherURLs lists this machine's other IPv4 addresses, in case AddressOf has guessed the wrong network.
func OtherURLs(listener net.Addr) (urls []string) {
	at, _ := netip.ParseAddrPort(listener.String()) // a TCP listener's always parses
	ips := ownAddresses()
	for _, ip := range ips {
		if at.Addr().Unmap().IsUnspecified() && ip.Is4() && ip.IsGlobalUnicast() && ip != likeliest(ips) {
			urls = append(urls, fmt.Sprintf("http://%s", netip.AddrPortFrom(ip, at.Port())))
		}
	}
	return urls
}

func named(baseURL, host string) Address {
	if ip, err := netip.ParseAddr(host); err == nil {
		return Address{baseURL, ip.IsLoopback(), ip.IsGlobalUnicast() && !ip.IsPrivate()}
	}
	labels := strings.Split(host, ".")
	last := labels[len(labels)-1]
	private := len(labels) == 1 || slices.Contains([]string{"localhost", "local", "lan", "internal", "home", "arpa"}, last)
	return Address{baseURL, last == "localhost", !private}
}

func ownAddresses() (ips []netip.Addr) {
	interfaces, _ := net.Interfaces() // with none, the caller falls back to loopback
	for _, each := range interfaces {
		addresses, _ := each.Addrs()
		for _, address := range addresses {
			if prefix, err := netip.ParsePrefix(address.String()); err == nil && each.Flags&net.FlagRunning != 0 {
				ips = append(ips, prefix.Addr())
			}
		}
	}
	return ips
}

// likeliest guesses which address is the classroom's: 172.16/12 is more often a container's bridge.
func likeliest(ips []netip.Addr) netip.Addr {
	for _, network := range []string{"192.168.0.0/16", "10.0.0.0/8", "0.0.0.0/0"} {
		for _, ip := range ips {
			if netip.MustParsePrefix(network).Contains(ip) && ip.IsGlobalUnicast() {
				return ip
			}
		}
	}
	return netip.AddrFrom4([4]byte{127, 0, 0, 1})
}
