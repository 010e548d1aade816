# Portuguese. Copy this file, edit it, and name the copy in the `language_file` setting. en.yml explains each part.

words:
  genitives: de do da dos das d'
  times: >-
    segunda-feira terça-feira quarta-feira quinta-feira sexta-feira terça sábado sábados domingo domingos janeiro
    fevereiro março abril maio junho julho agosto setembro outubro novembro dezembro hoje ontem amanhã tempo vez vezes
    momento momentos segundos minuto minutos hora horas dia dias semana semanas mês meses ano anos década décadas século
    séculos manhã manhãs meio-dia tarde tardes noite noites madrugada meia-noite
  vague: >-
    coisa coisas jeito maneira maneiras forma formas modo monte pouco tipo tipos gente pessoa pessoas exemplo exemplos
    fato facto cento obrigado obrigada olá oi caso casos parte verdade favor
  titles: sr sra srta senhor senhora senhores dom dona dr dra prof profa
  abbreviations: etc. p.ex. ex. pág. págs. aprox. fig. vol. cap. art. obs. vs. a.c. d.c.
  negations: não nao nem nunca jamais sem nada ninguém ninguem nenhum nenhuma nenhumas nenhuns tampouco

# Number only: a noun fixes its adjectives' gender, and "porto" is not "porta".
inflections:
  - {
    "": s, ão: ões ães ãos, al: ais, el: éis eis, ol: óis, ul: uis, m: ns, r: res, z: zes, ês: ês eses, ss: ss, bre: bres,
    tre: tres, dre: dres, rre: rres, vre: vres, til: tis,
  }
irregular: {
  país: países, pai: pais, mãe: mães, lei: leis, rei: reis, gás: gases, deus: deuses, mais: mais, cais: cais,
  ônibus: ônibus, vírus: vírus, fácil: fáceis, difícil: difíceis, útil: úteis, fóssil: fósseis, míssil: mísseis,
  perfil: perfis, civil: civis, barril: barris, árvore: árvores, tese: teses, hipótese: hipóteses,
}
