# Reading a class list.
roster.too-large: That file is too large. A class list can be up to 5 MB, or 50 MB once a workbook is unpacked.
roster.too-many: That is too many pupils. A class can have up to 500, so split the list into classes.
roster.unreadable: We cannot read that file without garbling names. In your spreadsheet, save it as “CSV UTF-8” or as an Excel workbook (.xlsx) with no password, or paste the names.
roster.web-page: That file is a web page or a document, even if its name ends in .xls. Open it in your spreadsheet and save it as “CSV UTF-8” or as an Excel workbook (.xlsx), or paste the names.
roster.empty: We found no names in that list.

roster.doubt-names: We could not tell which column holds the names. Head it “Name”, or choose it in the preview.
roster.doubt-order: The list has no header, so we read the first name and then the last name. Check that this is right.
roster.doubt-last-first: The header says that last names come first, but no comma shows where they end. We kept each name as it is written.
roster.doubt-header: We are not sure which row is the header. Check that no pupil is missing at the top of the list.
roster.doubt-columns: No heading says where the names are, so we went by what the columns hold. Check that the names are whole and in the right order.
roster.doubt-last-names: We found no last names, but the column beside the names may hold them. If it does, choose it in the preview.
roster.doubt-half-names: The column of last names is empty, so we read first names only.
roster.doubt-status: Some pupils have a status that we do not know, so we kept them. Skip any who have left.
roster.doubt-rounded-ids: A spreadsheet has rounded some school ids, as in 2.027E+11, so we left those ids out. To keep them, format that column as text and export the list again.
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

roster.hidden:
  one: We left out 1 row that is hidden or filtered out in the workbook.
  other: We left out {{.n}} rows that are hidden or filtered out in the workbook.
roster.sheet: We read the sheet “{{.sheet}}”.
roster.column: Column {{.number}}
roster.column-headed: "Column {{.number}}: {{.heading}}"
roster.header: Header
roster.no-header: No header
roster.row: "Row {{.line}}: {{.text}}"
roster.no-column: None
roster.first: First name, or whole name
roster.last: Last name
roster.second-last: Second last name
roster.id: School id
