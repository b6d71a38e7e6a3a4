# The admins' pages: people, classes and the audit log.
format.year-moment: "{{.day}} {{.month}} {{.year}}, {{.time}}"
school.title: Shule
school.link: Simamia shule
school.people: Walimu
school.classes: Madarasa yote
school.audit: Ukaguzi

people.teacher: Mwalimu
people.last-sign-in: Aliingia mwisho
people.signed-in: "Aliingia mwisho: {{.date}}."
people.not-recorded: haijarekodiwa
people.admin: Msimamizi
people.disabled: Imezimwa
people.no-password: Hana nenosiri
people.archived: limehifadhiwa
people.invite-for: Ni kwa ajili ya nani? (hiari)
people.open-links: Viungo ambavyo havijatumika
people.invitation: Mwaliko
people.invitation-for: Mwaliko wa {{.name}}
people.reset-for: Nenosiri jipya la {{.name}}
people.made-by: Kimeundwa na {{.name}}.
people.works-until: Kinatumika hadi {{.date}}.
people.cancel: Batilisha
people.unattended: Madarasa haya hayana mwalimu anayeweza kuingia. Chagua moja ili ulikabidhi.
people.only-admin: Huyu ndiye msimamizi pekee anayeweza kuingia. Mfanye mwalimu mwingine kuwa msimamizi kabla akaunti hii haijaacha jukumu hilo au kuondolewa.
people.no-classes: Hakuna madarasa.
people.no-heirs: Hakuna mwalimu mwingine wa kukabidhiwa darasa.
people.hand-to: Kabidhi madarasa yaliyochaguliwa kwa
people.choose: Chagua mwalimu
people.hand-over-detail: Mwalimu huyo anachukua nafasi ya huyu. Wanafunzi wanabaki na kazi na kadi zao.
people.hand-over: Kabidhi
people.reset-detail: Kiungo kinamwezesha mwalimu huyu kuchagua nenosiri jipya. La zamani linatumika hadi hapo.
people.no-password-detail: Akaunti hii haina nenosiri. Kiungo kinamwezesha mwalimu kuchagua moja, litakalotumika hata njia ya shule ya kuingia isipofanya kazi.
people.make-link: Unda kiungo
people.role: Jukumu
people.promote-detail: Msimamizi husimamia akaunti zote, husoma kumbukumbu na anaweza kujiunga na darasa lolote.
people.promote: Mfanye msimamizi
people.demote-detail: Bila jukumu hili, akaunti hii inabaki na madarasa inayofundisha na kutoka kwa yale iliyojiunga tu. Viungo ilivyounda vinaacha kufanya kazi.
people.demote: Ondoa jukumu la msimamizi
people.access: Kuingia
people.disable-detail: Kuzima kunamtoa mwalimu huyu kila mahali mara moja, na kumzuia kuingia. Wanafunzi wake wanaendelea. Unaweza kutengua.
people.disable: Zima akaunti hii
people.enable-detail: Mwalimu huyu hawezi kuingia. Ukiwasha akaunti ataingia kama awali.
people.enable: Washa akaunti hii
people.remove: Ondoa akaunti hii
people.remove-detail: Akaunti inafutwa na kutolewa mara moja. Hakuna darasa wala kazi ya mwanafunzi inayopotea, na kumbukumbu zinabaki na jina la mtumiaji.
people.sets:
  one: Seti 1 ya mafumbo
  other: Seti {{.n}} za mafumbo
people.heir: Nani atakabidhiwa haya?

overview.lead: Ili kuona wanafunzi wa darasa na kazi zao, jiunge nalo. Walimu wake wanaarifiwa, na inaandikwa kwenye kumbukumbu.
overview.class: Darasa
overview.work: Kazi zao
overview.visiting: Amejiunga kama msimamizi
overview.open: Fungua
overview.join: Jiunge
overview.leave: Ondoka

visit.lasts: "{{.name}} alijiunga na darasa hili kama msimamizi tarehe {{.date}}, na anaweza kuona kazi za wanafunzi."
visit.ended: "{{.name}} alikuwa katika darasa hili kama msimamizi kuanzia {{.from}} hadi {{.to}}."
visit.yours: Umejiunga na darasa hili kama msimamizi. Walimu wake wanaweza kuona hivyo.
visit.all: Ziara za wasimamizi

done.link-cancelled: Kiungo hicho hakifanyi kazi tena.
done.promoted: Akaunti sasa ina jukumu la msimamizi.
done.demoted: Akaunti haina tena jukumu la msimamizi.
done.disabled: Akaunti imezimwa, na imetolewa kila mahali.
done.enabled: Akaunti inaweza kuingia tena.
done.handed-over: Yamekabidhiwa.
done.teacher-removed: Akaunti imeondolewa.
done.left-class: Umeondoka darasani.
refused.disabled: Akaunti hiyo imezimwa. Msimamizi anaweza kuiwasha tena.
refused.last-admin: Shule inahitaji msimamizi anayeweza kuingia. Kwanza mfanye mwalimu mwingine kuwa msimamizi.
refused.no-heir: Hakuna kilichobadilika. Chagua mwalimu mwingine, anayeweza kuingia, akabidhiwe.
refused.no-class-chosen: Chagua angalau darasa moja.
refused.classes-changed: Hakuna kilichokabidhiwa, kwa sababu madarasa ya mwalimu huyu yamebadilika. Haya ndiyo ya sasa.
refused.has-teacher: Darasa hilo sasa lina mwalimu, kwa hiyo hakuna kilichobadilika.
refused.link-gone: Kiungo hicho kilikuwa kimeshatumika, kubatilishwa au kuisha muda. Angalia orodha ya walimu.
refused.teacher-gone: Akaunti hiyo haipo kwenye orodha. Huenda msimamizi ameiondoa.
refused.audit-dates: Siku ya kwanza isiwe baada ya siku ya mwisho.

audit.lead: Kumbukumbu hutaja wafanyakazi na kuhesabu wanafunzi. Hazitaji mtoto kamwe, na hakuna ukurasa unaoweza kuzibadilisha.
audit.when: Lini
audit.who: Nani
audit.what: Nini
audit.about: Kuhusu
audit.from: Kuanzia
audit.to: Hadi
audit.all: Yote
audit.show: Onyesha
audit.none: Hakuna kumbukumbu zilizopatikana.
audit.newest: Mpya zaidi
audit.older: Za zamani
audit.erased-class: Darasa lililofutwa na. {{.number}}
audit.by-command: Mstari wa amri
audit.by-server: Seva
audit.by-visitor: Hajaingia
audit.kind-sign-in: Kuingia
audit.kind-account: Akaunti na majukumu
audit.kind-sharing: Kushiriki
audit.kind-export: Kupakua
audit.kind-import: Kuingiza
audit.kind-erase: Kufuta
audit.kind-setting: Mipangilio
audit.sign-in.password: Aliingia kwa nenosiri
audit.sign-in.link: Aliingia kwa kiungo cha mara moja
audit.sign-in.wrong-password: Aliweka jina au nenosiri lisilo sahihi
audit.sign-in.disabled: Alijaribu kuingia kwenye akaunti iliyozimwa
audit.account.set-up: Aliunda akaunti ya kwanza, ya msimamizi
audit.account.invite: Aliunda mwaliko
audit.account.create: Alikubali mwaliko
audit.account.reset-link: Aliunda kiungo cha kuweka nenosiri
audit.account.cancel-link: Alibatilisha kiungo
audit.account.password: Aliweka nenosiri
audit.account.promote: Alitoa jukumu la msimamizi
audit.account.demote: Aliondoa jukumu la msimamizi
audit.account.disable: Alizima akaunti
audit.account.enable: Aliwasha akaunti
audit.account.remove: Aliondoa akaunti
audit.sharing.add: Aliongeza mwalimu darasani
audit.sharing.remove: Alimwondoa mwalimu darasani
audit.sharing.join: Alijiunga na darasa kama msimamizi
audit.sharing.hand-over: Alikabidhi darasa kwa mwalimu
audit.sharing.sets: Alikabidhi seti za mafumbo kwa mwalimu
audit.export.report: Alipakua ripoti
audit.export.class: Alipakua rekodi za darasa
audit.export.pupil: Alipakua rekodi ya mwanafunzi
audit.export.log: Alipakua kumbukumbu
audit.export.backup: Alinakili hifadhidata
audit.import.list: Aliingiza orodha ya darasa
audit.import.restore: Alirejesha nakala, pamoja na kumbukumbu za wakati huo
audit.erase.pupil: Alifuta mwanafunzi
audit.erase.class: Alifuta darasa
audit.erase.guests: Alifuta wageni wasiotumia programu
audit.erase.names: Alifuta majina ya awali ya mwanafunzi
audit.erase.lesson: Alianzisha upya somo la mwanafunzi
audit.erase.merge: Aliunganisha rekodi mbili za mwanafunzi mmoja
