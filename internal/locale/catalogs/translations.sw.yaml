# Model-made, and not yet read by a native speaker.
language.model-made: Tafsiri hii imetengenezwa na modeli ya AI, na huenda ina makosa.
school.translations: Tafsiri
translations.about: Tafsiri zilizomo zimetengenezwa na modeli ya AI, na hakuna mzungumzaji asilia aliyezisoma. Shule yako inaweza kusahihisha sentensi yoyote.
translations.how: Pakua lugha uihariri kwenye lahajedwali. Weka faili katika folda inayotajwa na {{.flag}}, kisha washa seva upya.
translations.corrected: "Sentensi za shule: {{.count}}"
translations.untranslated: "Sentensi ambazo bado ni za Kiingereza: {{.count}}"
translations.notices: Masahihisho ya kuangaliwa tena
translations.row: "{{.file}}, safu {{.row}}"
translations.changed: Kiingereza kimebadilika tangu sahihisho hili lifanywe. Bado linaonyeshwa.
translations.unfit: Kiingereza kimebadilika, na sahihisho hili halilingani nacho tena. Halionyeshwi.
translations.gone: Hakuna sentensi yenye ufunguo huu, kwa hiyo sahihisho halionyeshwi.
translations.was: Kiingereza cha faili
translations.now: Kiingereza cha sasa
translations.correction: Sentensi ya shule
