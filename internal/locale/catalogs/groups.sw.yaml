task.play:
  one: Cheza mchezo mmoja wa {{.game}}
  other: Cheza michezo {{.n}} ya {{.game}}
task.beat: Mshinde {{.name}} (kiwango {{.level}}) katika {{.game}}
groups.filter: Onyesha kikundi kimoja
groups.whole-class: Darasa zima
groups.named: "Kikundi: {{.name}}"
groups.title: Vikundi
groups.lead: Pangia kikundi kazi, kipange wawili wawili, au uone ripoti yake. Mwanafunzi anaweza kuwa katika vikundi kadhaa. Wanafunzi hawaoni vikundi.
groups.new: Kikundi kipya
groups.name: Jina la kikundi
groups.make: Unda kikundi hiki
groups.change: Badilisha
groups.delete: Futa kikundi hiki
groups.delete-detail: Kazi zote za kikundi zinaondolewa, hata za kitengo. Wanafunzi wake wanabaki na yote waliyofanya.
groups.suggested: Vikundi vinavyopendekezwa
groups.none-suggested: Hakuna kwa sasa. Vikundi hupendekezwa alama za jaribio zikitofautiana, au wanafunzi wakirudia kosa lilelile.
groups.shared-mistake: "Kosa la pamoja: {{.mistake}}"
groups.latest-check-up: Jaribio la mwisho
groups.latest-number-check: Jaribio la mwisho la namba
groups.latest-number-check-older: Jaribio la mwisho la namba lenye mizunguko
groups.scores: "{{.check}}: {{.low}} hadi {{.high}} kati ya {{.all}}"
groups.same-score: "{{.check}}: {{.score}} kati ya {{.all}}"
groups.gap: "Ujuzi wa kwanza ambao wengi wao hawakuonyesha: {{.skill}}"
groups.name-mango: Embe
groups.name-cherry: Cheri
groups.name-lemon: Limau
groups.name-plum: Zambarau
groups.name-melon: Tikiti
groups.name-peach: Pichi
groups.name-papaya: Papai
groups.name-fig: Tini
work.title: Nani amefanya nini
work.new: Pangia yeyote, siku yoyote
work.more: Njia zaidi za kupanga kazi
work.others: "Kazi nyingine, ambazo hazina tiki hapa: {{.count}}"
work.new-lead: Wanafunzi huona kazi tangu siku ya kuanza. Mafumbo na michezo huhesabiwa tangu siku hiyo, kwa hiyo unaweza kuipanga tena baadaye.
work.assign: Panga kazi
work.assign-pupil: Mpangie kazi
work.for: Kwa
work.start: Kuanza
work.games: Michezo ya kucheza
work.no-game: Hakuna
work.games-count: Mchezo kutoka ubao uliopangwa hauhesabiwi, wala ule unaoachwa au kusimamishwa kabla ya hatua {{.moves}}. Ushindi lazima uchezwe hadi mwisho, bila sheria za nyumbani.
work.none: Hakuna kazi inayosubiri leo.
work.later: Zinaanza baadaye ({{.count}})
work.finished: Zimefanywa na wote ({{.count}})
work.late: Imechelewa
work.done-of: Tayari {{.done}} kati ya {{.all}}
work.from: Kuanzia {{.date}}
work.from-to: "{{.start}} hadi {{.due}}"
work.not-yet: Bado ({{.count}})
work.done: Tayari ({{.count}})
work.hidden: Wanafunzi hawa wataiona itakapoanza.
work.of-unit: Hii ni sehemu ya kitengo. Hamisha au ruka kipindi chake ili kuibadilisha.
work.withdraw: Ondoa kazi hii
work.copy: Nakili kwa darasa jingine
work.copy-detail: Nakala ni ya darasa hilo zima, kwa tarehe zilezile.
work.copy-to: Darasa
work.copy-now: Nakili
today.all-done: Umemaliza kazi za leo!
today.list: Kazi za leo
today.more: "{{.count}} zaidi"
today.go-on: Nini kinafuata?
done.assigned: Kazi imepangwa.
done.withdrawn: Imeondolewa. Wanafunzi wanabaki na walichofanya.
done.copied: Imenakiliwa kwa darasa hili.
done.group-deleted: Kikundi kimefutwa.
refused.group-name-taken: Darasa hili tayari lina kikundi chenye jina hilo.
refused.too-many-groups: Darasa linaweza kuwa na vikundi 30. Futa kimoja kwanza.
refused.empty-group: Tia tiki angalau mwanafunzi mmoja.
refused.no-task: Chagua angalau kazi moja kutoka kwenye orodha.
refused.due-before-start: Tarehe ya mwisho haiwezi kuwa kabla ya kuanza.
refused.too-many-assignments: Darasa linaweza kuwa na kazi 1,000. Ondoa kwanza baadhi ya za zamani.
refused.assignee-gone: Kikundi hicho au mwanafunzi huyo hayupo tena darasani. Chagua tena kazi ni ya nani.
