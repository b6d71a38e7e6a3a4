# Model-made, and not yet read by a native speaker.
school.settings: Mipangilio
school.saved-meanwhile: "Kilichohifadhiwa wakati huo:"
zone.label: Saa za eneo
zone.now: Shuleni sasa ni {{.now}}.
zone.unset: "Hazijawekwa, kwa hiyo shule inatumia saa ya seva: {{.now}}."
zone.detail: Ripoti, tarehe za mwisho na fumbo la leo hufuata saa hii. Kuibadilisha hakubadili tarehe yoyote ya mwisho.
zone.device: "Tumia za kifaa hiki:"
retention.label: Futa madarasa yaliyo kwenye kumbukumbu
retention.never: Kamwe
retention.months:
  one: Baada ya mwezi {{.n}}
  other: Baada ya miezi {{.n}}
retention.years:
  one: Baada ya mwaka {{.n}}
  other: Baada ya miaka {{.n}}
retention.detail: Muda huanza darasa linapowekwa kwenye kumbukumbu. Wanafunzi wake na kazi zao zote hufutwa kabisa pamoja nalo. Wasimamizi na walimu wake huonywa kwanza kwa angalau siku {{.n}}, kuanzia mmoja wao anapoona onyo.
retention.warning:
  one: Darasa moja lililo kwenye kumbukumbu litafutwa, pamoja na wanafunzi wake na kazi zao zote.
  other: Madarasa {{.n}} yaliyo kwenye kumbukumbu yatafutwa, pamoja na wanafunzi wake na kazi zao zote.
retention.not-before: tarehe {{.date}} au baadaye
retention.others: Mengine ({{.count}})
retention.keep: Katika mipangilio ya darasa unalofundisha, unaweza kupakua data zake, au kulibakiza kwa kuondoa tiki ya Kumbukumbu.
retention.change: Badilisha muda ambao shule huhifadhi madarasa
retention.this-class: Likibaki kwenye kumbukumbu, litafutwa tarehe {{.date}} au baadaye, pamoja na wanafunzi wake na kazi zao zote.
contact.label: Wa kuulizwa kuhusu faragha
contact.detail: Jina au ofisi, na jinsi ya kuwasiliana nao. Mtu yeyote anaweza kusoma haya kwenye ukurasa wa faragha.
health.title: Nakala rudufu na diski
health.last-backup: "Nakala rudufu ya mwisho: {{.when}}."
health.no-backup: Hakuna nakala katika folda ya nakala rudufu ya seva.
health.backups-on: Seva hutengeneza moja kila siku inayofanya kazi, na hubakiza {{.days}} za karibuni. Ziko kando ya hifadhidata, kwa hiyo zinakili mahali pengine pia.
health.backups-off: Seva hii iliwashwa nakala rudufu za kila siku zikiwa zimezimwa.
health.backup-failed: Nakala rudufu ya kila siku imeshindwa. Mwambie anayeendesha seva.
health.cause: "Seva hujaribu tena kila dakika kumi. Jaribio la mwisho lilishindwa kwa hitilafu hii:"
health.disk: "Hifadhidata: {{.used}}. Nafasi iliyobaki kwenye diski: {{.free}}."
health.disk-low: "Diski ya seva inakaribia kujaa; nafasi iliyobaki ni {{.free}}. Ongeza nafasi: ikijaa, kazi za wanafunzi au nakala rudufu hazitahifadhiwa."
size.kilobytes: kB {{.size}}
size.megabytes: MB {{.size}}
size.gigabytes: GB {{.size}}
refused.time-zone: Saa hizo za eneo hazijulikani. Andika eneo na jiji kwa Kiingereza, ukianza kwa herufi kubwa, kama Africa/Nairobi.
refused.retention: Chagua muda mmoja kutoka kwenye orodha.
refused.contact: Taja wa kuulizwa kwa maandishi ya kawaida, yasiyozidi herufi 200.
refused.setting-changed: "Hakuna kilichohifadhiwa: mpangilio uliobadilisha ulibadilishwa pia ukurasa huu ukiwa wazi. Hifadhi tena ili kuweka wako."
audit.setting.time-zone: Aliweka saa za eneo
audit.setting.retention: Aliweka miezi ya kuhifadhi madarasa yaliyo kwenye kumbukumbu
audit.setting.keep-all: Alizima ufutaji wa madarasa yaliyo kwenye kumbukumbu
audit.setting.privacy-contact: Alibadilisha wa kuulizwa kuhusu faragha
audit.erase.warned: Ilionya kuwa darasa lililo kwenye kumbukumbu litafutwa
audit.erase.expired: Ilifuta darasa lililo kwenye kumbukumbu muda wa kulihifadhi ulipoisha
