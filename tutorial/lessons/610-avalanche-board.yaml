id: avalanche-board
rules: avalanche
icon: board
title:
  en: Meet Avalanche
  es: Conoce Avalancha
  fr: Découvre Avalanche
  sw: Yajue Maporomoko
  ar: تَعَرَّفْ عَلَى لُعْبَةِ الِانْهِيَارِ
steps:
  - from: kalah-board/your-pits
  - from: kalah-board/your-store
  - from: kalah-board/their-store
  - from: kalah-board/four-in-each
  - from: kalah-board/more-wins
