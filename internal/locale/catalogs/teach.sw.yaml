# Model-made, and not yet read by a native speaker.
format.moment: "{{.day}} {{.month}}, {{.time}}"

teach.demo: Hili ni onyesho tu. Wanafunzi wake si halisi, na hakuna kinachohifadhiwa seva ikizimwa.
teach.sign-in: Ingia
teach.sign-in-title: Mwalimu, ingia
teach.sign-in-help: Huna akaunti, au umesahau nenosiri? Omba kiungo kwa anayesimamia Mancala.
teach.no-teacher: Bado hakuna mwalimu. Seva ilionyesha kiungo cha kusanidi ilipowashwa. Kifungue ili uunde akaunti ya kwanza.
teach.sign-out: Toka
teach.username: Jina la mtumiaji
teach.password: Nenosiri
teach.new-password: Nenosiri jipya, angalau herufi {{.least}}
teach.classes: Madarasa
teach.your-classes: Madarasa yako
teach.new-class: Jina la darasa jipya
teach.create-class: Unda darasa
teach.archived: Kumbukumbu
teach.account: Akaunti
teach.sure: Naelewa kuwa hili haliwezi kutenguliwa
welcome.set-up: Sanidi Mancala
welcome.set-up-lead: Wewe ndiye mwalimu wa kwanza hapa. Utaweza kuwaalika wengine na kuweka upya manenosiri yao.
welcome.invite: Karibu Mancala
welcome.invite-lead: Chagua jina la mtumiaji na nenosiri. Huhitaji barua pepe.
welcome.reset: Chagua nenosiri jipya
welcome.reset-lead: Utatolewa kwenye vifaa vingine vyote.
welcome.first-password: Chagua nenosiri
welcome.first-password-lead: Bado utaweza kuingia kwa akaunti yako ya shule. Utatolewa kwenye vifaa vingine vyote. Baada ya dakika kumi, anza upya kwenye Akaunti.
welcome.go: Hifadhi uingie
welcome.save: Hifadhi nenosiri
account.teachers: Walimu
account.invite: Alika mwalimu
account.reset: Weka nenosiri upya
account.link: Mpe mwalimu huyo kiungo hiki. Kinatumika mara moja tu, ndani ya siku saba.
account.change: Badili nenosiri lako
account.old: Nenosiri lako la sasa

class.size:
  one: Mwanafunzi 1
  other: Wanafunzi {{.n}}
class.tabs: Darasa hili
class.progress: Maendeleo
class.pupils: Wanafunzi
class.lessons: Toa kazi
class.settings: Mipangilio
class.show-code: Onyesha msimbo
class.cards: Chapisha kadi
class.notes: Barua kwa wazazi
class.removed: Walioondolewa
class.is-archived: Darasa hili liko kwenye kumbukumbu, kwa hiyo wanafunzi hawawezi kuingia. Lirudishe kwenye Mipangilio.
class.is-closed: Msimbo wa darasa umefungwa, kwa hiyo wanafunzi wanaingia kwa kadi zao tu.
class.moved: Kadi zilichapishwa kwa anwani {{.old}}, lakini sasa anwani ni {{.new}}. Zichapishe tena.
class.loopback: "Vifaa vingine bado haviwezi kufikia Mancala: inapatikana kwenye kompyuta hii tu. Iwashe tena kwa “--addr :8080” kabla ya kuchapisha kadi."

import.title: Ongeza wanafunzi
import.paste: Bandika au andika majina, moja kila mstari
import.upload: Au pakia orodha ya darasa
import.upload-detail: CSV, TSV au Excel (.xlsx), kama inavyotolewa na mfumo wa shule yako. Tunahifadhi jina na namba ya usajili ya kila mwanafunzi tu.
import.preview: Hakiki
import.preview-file: Hakiki faili
import.check: Kagua orodha. Bado haijahifadhiwa.
import.new-count: "Wapya: {{.count}}"
import.known-count: "Waliopo tayari: {{.count}}"
import.skipped-count: "Safu zilizorukwa: {{.count}}"
import.skipped: Safu iliyorukwa
import.why: Sababu
import.status: Kitakachotokea
import.known: Yupo tayari kama {{.name}}
import.returning: Anarudi kama {{.name}}, aliyekuwa ameondolewa
import.reread: Tumia safu wima hizi
import.again: Tumia orodha nyingine

cards.title: Kadi za kuingia
cards.how: "{{.class}}. Skani kadi hii, au andika msimbo wake kwenye {{.address}}"
cards.printed: Nimechapisha kadi mpya
note.title: Kwa familia ya {{.name}}
note.text: Tunajifunza mancala, mchezo wa kuhesabu na kupanga mbinu. Ili kucheza nyumbani, skani kadi hii kwa simu au kishikwambi, au fungua {{.address}} uandike msimbo wake. Ni bure, bila matangazo wala gumzo. Mwalimu huona majibu na michezo ya mtoto wako. Tafadhali itunze kadi hii, kwani ndiyo anayotumia mtoto wako kuingia.

assign.lead: Wanafunzi huona kwanza ulichotia tiki. Mengine yote yanabaki wazi kwao.
assign.due: Tarehe ya mwisho (hiari)
assign.due-for: Tarehe ya mwisho ya {{.lesson}}

settings.name: Jina la darasa
settings.open: Msimbo wa darasa unatumika
settings.pictures: Wanafunzi hugusa picha zao tatu ili kuingia
settings.archived: Kumbukumbu (limehifadhiwa, ila hakuna anayeweza kuingia)
settings.language: Lugha ya wanafunzi
settings.device-language: Lugha ya kila kifaa
settings.speech: Wasomee wanafunzi kwa sauti bila kuombwa
settings.sign-in: Kuingia
settings.sign-in-detail: Msimbo mpya hubatilisha msimbo na kiungo cha zamani. Kadi haziathiriki.
settings.new-code: Badili msimbo
settings.sign-out: Watoe wote
settings.share: Ongeza mwalimu mwenza
settings.unshare: Mwondoe {{.name}} kwenye darasa hili
settings.unshare-detail: "{{.name}} hataona tena darasa hili wala wanafunzi wake. Mwalimu anayebaki anaweza kumrudisha."
settings.data: Data ya darasa hili
settings.data-detail: Faili moja yenye jina, majibu na michezo ya kila mwanafunzi.
settings.erase: Futa darasa hili
settings.erase-detail: Utafuta darasa na wanafunzi wake wote, pamoja na majibu na michezo yao. Ili usivipoteze, liweke kwenye kumbukumbu.

report.empty: Bandika orodha ya majina, au pakia jedwali
report.help-now: Wa kusaidiwa sasa
report.all-well: Hakuna aliyekwama kwa sasa. Ukurasa huu hujisasisha.
report.stuck: Amekosea mara {{.n}} katika hatua ya {{.step}} ya “{{.lesson}}”
report.locked-out: Anakosea picha za kuingia mara kwa mara
report.grid: Masomo, {{.date}}
report.assigned: Kazi iliyotolewa
report.mistakes: Makosa ya kawaida
report.drawn: Kila ubao ni swali lililojibiwa vibaya. Namba za buluu zinaonyesha mahali mwanafunzi anapodhani mbegu zinaangukia.
report.answers:
  one: Linaonekana katika jibu 1 la karibuni.
  other: Linaonekana katika majibu {{.n}} ya karibuni.
report.no-believers: Hakuna anayelirudia mara kwa mara.
cell.not-started: Hajaanza
cell.working: Anaendelea
cell.needs-help: Asaidiwe
cell.done: Amemaliza
sheet.name: Jina
sheet.stars: Nyota
sheet.active: Jibu la mwisho
sheet.beliefs: Makosa yanayorudiwa
export.print: Chapisha
export.csv: CSV
export.xlsx: Excel
export.whole: Pakua kila kitu

belief.counts-start: Huhesabu shimo la kuanzia
belief.clockwise: Hupanda kinyume cha mishale
belief.skips-own-store: Huruka ghala lake
belief.feeds-other-store: Hupanda kwenye ghala la mwenzake
belief.passing-earns-turn: Hudhani kupita ghala kunampa zamu ya ziada
belief.captures-wrong-side: Hula akiishia upande wa mwenzake
belief.forgets-sweep: Husahau kuzoa mwishoni
belief.first-out-wins: Hudhani kumaliza kwanza ni kushinda
belief.stops-before-relay: Huacha kabla ya mwendelezo
tip.counts-start: Funika kwa mkono shimo lililoachwa tupu, useme “moja” kwenye linalofuata.
tip.clockwise: "Fuatisha mzunguko kwa kidole kwanza: safu yangu, kuelekea ghala langu."
tip.skips-own-store: Imbeni “moja yangu” kila mkono unapofika kwenye ghala lake.
tip.feeds-other-store: Funika ghala la mwenzake, kisha mliruke pamoja.
tip.passing-earns-turn: Inua mbegu ya mwisho uulize, “Hii itaangukia wapi?”
tip.captures-wrong-side: "Uliza mawili kuhusu shimo la mwisho: “Lilikuwa tupu? Ni langu?”"
tip.forgets-sweep: Zoeni kabla ya kuhesabu. Kila mbegu iliyobaki inarudi kwenye ghala la upande wake.
tip.first-out-wins: Chezeni mwisho ambapo anayemaliza kwanza anashindwa, mhesabu maghala yote mawili.
tip.stops-before-relay: Kila anapoishia aulize, “Mbegu yangu iko peke yake?” Kama sivyo, achukue zote.

pupil.pictures: Picha
pupil.card: Msimbo wa kadi
pupil.speech: Kusomewa
pupil.as-class: Kama darasa
pupil.speech-on: Kila mara
pupil.speech-off: Akiomba
pupil.language-for: Lugha ya {{.name}}
pupil.speech-for: Kumsomea {{.name}} kwa sauti
pupil.new-pictures: Picha mpya
pupil.void-card: Batilisha kadi hii
pupil.edit: Badili jina, hamisha, unganisha, ondoa au pakua
pupil.rename: Badili jina
pupil.move-to: Darasa lingine
pupil.move: Hamisha
pupil.remove: Ondoa darasani
pupil.restore: Rudisha
pupil.is-removed: Mwanafunzi huyu ameondolewa na hawezi kuingia. Kazi yake imehifadhiwa.
pupil.reset: Anzisha somo upya
pupil.reset-detail: Utafuta majibu na nyota za mwanafunzi huyu katika somo moja tu.
pupil.erase: Futa mwanafunzi huyu
pupil.erase-detail: Utafuta jina, majibu na michezo ya mwanafunzi. Mchezo aliocheza na mwenzake utabaki kwa mwenzake, bila jina hilo.
pupil.beliefs: Makosa yanayorudiwa
pupil.lesson: Somo
pupil.attempts: Majibu ya karibuni
pupil.no-attempts: Bado hakuna.
pupil.when: Lini
pupil.question: Swali
pupil.answer: Jibu
pupil.result: Matokeo
pupil.step: "{{.lesson}}, hatua ya {{.step}}"
pupil.withdrawn-step: "{{.lesson}}, hatua iliyobadilishwa"
pupil.more: Majibu zaidi
pupil.games: Michezo
answer.side-s: Mimi
answer.side-n: Mwenzangu
answer.side-draw: Sare
answer.store-s: Ghala lake
answer.store-n: Ghala la mwenzake
answer.pit-s: Shimo lake {{.number}}
answer.pit-n: Shimo {{.number}} la mwenzake
verdict.right: Sahihi.
verdict.wrong: Si sahihi.
verdict.shown: Alionyeshwa jibu.
verdict.hints:
  one: Baada ya dokezo 1.
  other: Baada ya madokezo {{.n}}.
verdict.fits: Linaendana na “{{.rule}}”.
verdict.passed: Hakuwa na uhakika.

certificate.title: Cheti
certificate.heading: Cheti cha Mancala
certificate.text:
  one: Kwa kupata nyota 1 katika masomo haya
  other: Kwa kupata nyota {{.n}} katika masomo haya
certificate.where: "{{.class}}, {{.date}}"
certificate.teacher: Mwalimu
certificate.not-yet: Cheti kitakuwa tayari mwanafunzi huyu akimaliza somo moja.

done.saved: Imehifadhiwa.
done.imported: Orodha imehifadhiwa. Sasa chapisha kadi au onyesha msimbo.
done.code: Darasa lina msimbo mpya.
done.signed-out: Wote wametolewa.
done.erased: Imefutwa.
done.password: Nenosiri lako limebadilishwa.
done.password-added: Sasa una nenosiri pia.
done.pictures: Hizi ndizo picha mpya. Msimbo wa kadi bado unatumika, lakini ichapishe tena ili zionekane.
done.moved: Amehamishwa na maendeleo yake yote. Kadi yake bado inatumika.
done.reset: Somo limeanzishwa upya.

refused.username: "Jina la mtumiaji liwe na vibambo 2 hadi 64: herufi, tarakimu, nafasi, nukta au vistari."
refused.username-taken: Jina hilo tayari lina mtumiaji. Chagua lingine.
refused.password: Nenosiri liwe na herufi 8 hadi 200.
refused.wrong-password: Jina la mtumiaji na nenosiri havilingani.
refused.not-your-password: Hilo si nenosiri lako la sasa. Hakuna kilichobadilishwa.
refused.no-teacher: Hakuna mwalimu mwenye jina hilo.
refused.date: Andika tarehe ukianza na mwaka, kama 2027-03-31.
refused.draft-gone: Muda wa hakikisho umeisha. Bandika au pakia orodha tena.
refused.link: Kiungo hiki kimetumika, kimeghairiwa, kimebadilishwa au muda wake umeisha. Omba kipya.
refused.not-sure: Tia tiki kisandukuni kuthibitisha. Hakuna kilichobadilika.
refused.admin-only: Ni msimamizi tu anayeweza kufanya hivyo.
refused.no-public-address: Barua kwa wazazi zinahitaji anwani ya umma. Washa Mancala kwa “--base-url”.
refused.last-teacher: Darasa linahitaji angalau mwalimu mmoja.
