# Reading a class list.
roster.too-large: That file is too large. A class list can be up to 5 MB, or 50 MB once a workbook is unpacked.
roster.too-many: That is too many pupils. A class can have up to 500, so split the list into classes.
roster.unreadable: We cannot read that file without garbling names. In your spreadsheet, save it as “CSV UTF-8” or as an Excel workbook (.xlsx) with no password, or paste the names.
roster.empty: We found no names in that list.

roster.doubt-names: We could not tell which column holds the names. Head it “Name”, or choose it in the preview.
roster.doubt-order: The list has no header, so we read the first name and then the last name. Check that this is right.
roster.doubt-last-first: The header says that last names come first, but no comma shows where they end. We kept each name as it is written.
roster.doubt-ids: Two pupils have the same school id. We kept it for the first of them only.

roster.skip-title: A title above the list
roster.skip-header: The header again
roster.skip-no-name: No name
roster.skip-not-pupil: A gradebook row, not a pupil
roster.skip-adult: Listed as staff or family
roster.skip-gone: Listed as no longer enrolled
roster.skip-repeat: The same pupil and school id as an earlier row
roster.skip-long: A name or id of more than 80 characters
roster.skipped-row: "Row {{.line}} skipped: {{.text}} ({{.reason}})"

roster.sheet: We read the sheet “{{.sheet}}”.
roster.column: Column {{.number}}
roster.column-headed: "Column {{.number}}: {{.heading}}"
roster.no-column: None
roster.first: First name, or whole name
roster.last: Last name
roster.second-last: Second last name
roster.id: School id
