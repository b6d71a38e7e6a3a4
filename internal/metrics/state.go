package metrics

import (
	"github.com/prometheus/client_golang/prometheus"

	"mancala/db"
	"mancala/internal/upkeep"
)

// State is how a server stands at one moment.
type State struct {
	RequestsUnderWay, Streams int
	Writes                    db.WriteCounts
	Health                    upkeep.Health
}

// Watch reads the server's state at each scrape, and at no other time.
func (m *Metrics) Watch(read func() State) { m.registry.MustRegister(stateCollector(read)) }

type stateCollector func() State

// Describe lists nothing, which lets a scrape leave out a figure that is not known.
func (stateCollector) Describe(chan<- *prometheus.Desc) {}

func (read stateCollector) Collect(out chan<- prometheus.Metric) {
	send := func(kind prometheus.ValueType, name, help string, value float64) {
		out <- prometheus.MustNewConstMetric(prometheus.NewDesc("mancala_"+name, help, nil, nil), kind, value)
	}
	const gauge, counter = prometheus.GaugeValue, prometheus.CounterValue
	state := read()
	send(gauge, "http_requests_in_flight", "Requests for pages that are being answered.", float64(state.RequestsUnderWay))
	send(gauge, "streams_open", "Pages that are listening for news.", float64(state.Streams))

	writes := state.Writes
	send(gauge, "db_write_queue_length", "Writes that are waiting or being committed.", float64(writes.Waiting))
	send(counter, "db_writes_total", "Writes tried.", float64(writes.Writes))
	send(counter, "db_commits_total", "Transactions, each of one or more writes.", float64(writes.Commits))
	send(counter, "db_commit_seconds_total", "Time spent in those transactions.", writes.Busy.Seconds())

	health := state.Health
	var lastBackup int64
	if !health.LastBackup.IsZero() {
		lastBackup = health.LastBackup.Unix()
	}
	send(gauge, "backup_last_success_timestamp_seconds", "When the newest backup in the folder was made, or 0.", float64(lastBackup))
	send(gauge, "backup_failing", "1 if the latest try at the daily backup failed.", oneIf(health.BackupError != nil))
	send(counter, "backup_failures_total", "Failed tries at the daily backup.", float64(health.BackupFailures))
	if health.Disk != nil {
		send(gauge, "db_size_bytes", "The database with its log.", float64(health.Disk.Used))
		send(gauge, "disk_free_bytes", "Room left for the database and its backups.", float64(health.Disk.Free))
		send(gauge, "disk_nearly_full", "1 while admins are warned that the disk is nearly full.", oneIf(health.DiskIsLow()))
	}
}

func oneIf(condition bool) float64 {
	if condition {
		return 1
	}
	return 0
}
