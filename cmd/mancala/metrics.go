package main

import (
	"context"
	"fmt"
	"log/slog"
	"net"

	"mancala/internal/metrics"
)

type metricsFlag struct {
	MetricsAddr string `env:"MANCALA_METRICS_ADDR" placeholder:"ADDR" help:"Serve Prometheus figures at /metrics on this address, such as 127.0.0.1:9090. It asks for no password."`
}

// metricsServer is empty if no address was given, and its methods then do nothing.
type metricsServer struct {
	figures  *metrics.Metrics
	listener net.Listener
}

func (f metricsFlag) listenForMetrics() (metricsServer, error) {
	if f.MetricsAddr == "" {
		return metricsServer{}, nil
	}
	listener, err := net.Listen("tcp", f.MetricsAddr)
	if err != nil {
		return metricsServer{}, fmt.Errorf("%w; choose another address or port with --metrics-addr", err)
	}
	return metricsServer{metrics.New(), listener}, nil
}

func (m metricsServer) describe(c console) {
	if m.listener != nil {
		c.say("Figures for Prometheus are at %s/metrics", localURL(m.listener))
	}
}

// serve only logs a failure, since lessons can go on without the figures.
func (m metricsServer) serve(ctx context.Context, log *slog.Logger) {
	if m.listener == nil {
		return
	}
	if err := m.figures.Serve(ctx, m.listener); err != nil {
		log.Error("the metrics are no longer served", "error", err)
	}
}

// release frees the address after a start that failed.
func (m metricsServer) release() {
	if m.listener != nil {
		_ = m.listener.Close() // serve has closed it, if it ran
	}
}
