package main

import "mancala/db"

type backupCommand struct {
	databaseFlag
	Out string `arg:"" type:"path" help:"The file to write. It must not exist yet."`
}

func (b backupCommand) Run(c console) error {
	if err := db.Backup(c.ctx, b.DB, b.Out); err != nil {
		return err
	}
	c.say("Backed up %s to %s", b.DB, b.Out)
	// A full or read-only disk is no reason to go without a backup.
	if err := db.AuditFile(c.ctx, b.DB, db.AuditExportBackup); err != nil {
		c.say("The audit log could not record it: %v", err)
	}
	return nil
}
