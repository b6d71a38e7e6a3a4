# Model-made, and not yet read by a native speaker.
language.model-made: Cette traduction a été faite par un modèle d’IA et peut contenir des erreurs.
school.translations: Traductions
translations.about: Les traductions fournies ont été faites par un modèle d’IA, et aucun locuteur natif ne les a relues. Votre école peut corriger chaque phrase.
translations.how: Téléchargez une langue et modifiez-la dans un tableur. Placez le fichier dans le dossier indiqué par {{.flag}}, puis redémarrez le serveur.
translations.corrected: "Phrases de l’école : {{.count}}"
translations.untranslated: "Phrases encore en anglais : {{.count}}"
translations.notices: Corrections à revoir
translations.row: "{{.file}}, ligne {{.row}}"
translations.changed: L’anglais a changé depuis cette correction. Elle reste affichée.
translations.unfit: L’anglais a changé, et cette correction ne lui correspond plus. Elle n’est pas affichée.
translations.gone: Aucune phrase n’a cette clé ; la correction n’est donc pas affichée.
translations.was: Anglais du fichier
translations.now: Anglais actuel
translations.correction: Phrase de l’école
