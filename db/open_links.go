package db

import "context"

// OpenLink is an invitation, or a link to reset a password, that still works. Its token cannot be had from it.
type OpenLink struct {
	Link
	ID string
	// MadeBy is an admin's username, or empty.
	MadeBy    string
	ExpiresAt int64
}

const selectOpenLinks = `SELECT lower(hex(substr(token_hash, 1, 8))) AS link_id, purpose, coalesce(teacher_id, 0), coalesce(owner.username, ''),
	note, coalesce(maker.username, ''), expires_at
	FROM links LEFT JOIN teachers AS owner ON owner.id = teacher_id LEFT JOIN teachers AS maker ON maker.id = made_by
	WHERE purpose IN ('invite', 'reset') AND expires_at > ? `

func (l *OpenLink) columns() []any {
	return []any{&l.ID, &l.Purpose, &l.TeacherID, &l.Username, &l.Note, &l.MadeBy, &l.ExpiresAt}
}

// OpenLinks lists them, newest first.
func (d *DB) OpenLinks(ctx context.Context) ([]OpenLink, error) {
	return queryAll(ctx, d.readers, (*OpenLink).columns, selectOpenLinks+`ORDER BY expires_at DESC, note, link_id`, d.Now().Unix())
}

// CancelLink stops an OpenLink from working. One that has been used, or has expired, is ErrNotFound.
func (d *DB) CancelLink(ctx context.Context, id string) error {
	return d.write(ctx, func(t *tx) error {
		t.requireAdmin()
		link, err := queryOne(t.ctx, t, (*OpenLink).columns, selectOpenLinks+`AND link_id = ?`, d.Now().Unix(), id)
		if err != nil {
			return err
		}
		t.exec(`DELETE FROM links WHERE lower(hex(substr(token_hash, 1, 8))) = ?`, id)
		t.audit(AuditEntry{Action: auditCancelLink, TeacherID: link.TeacherID})
		return nil
	})
}
