# The admin's page about a school's own translations.
language.model-made: This translation is model-made, and may have mistakes.
school.translations: Translations
translations.about: The built-in translations are model-made, and no native speaker has read them. Your school can correct any sentence.
translations.how: Download a language and edit it in a spreadsheet. Put the file in the folder that {{.flag}} names, and start the server again.
translations.corrected: "Sentences by the school: {{.count}}"
translations.untranslated: "Sentences still in English: {{.count}}"
translations.notices: Corrections to look at again
translations.row: "{{.file}}, row {{.row}}"
translations.changed: The English has changed since this correction was made. It is still shown.
translations.unfit: The English has changed, and this correction no longer fits it. It is not shown.
translations.gone: No sentence has this key, so the correction is not shown.
translations.was: English in the file
translations.now: English now
translations.correction: The school’s sentence
