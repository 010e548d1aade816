# Lithuanian. Copy this file, edit it, and name the copy in the `language_file` setting. en.yml explains each part.

has_cases: true
words:
  times: >-
    pirmadienis pirmadienį antradienis antradienį trečiadienis trečiadienį ketvirtadienis ketvirtadienį penktadienis
    penktadienį šeštadienis šeštadienį sekmadienis sekmadienį sausis sausio sausį vasaris vasario vasarį kovo balandis
    balandžio balandį gegužė gegužės gegužę birželis birželio birželį liepa liepos liepą rugpjūtis rugpjūčio rugpjūtį
    rugsėjis rugsėjo rugsėjį spalis spalio spalį lapkritis lapkričio lapkritį gruodis gruodžio gruodį šiandien vakar
    rytoj laikas laiko laiką laiku kartą kartus kartų sekundė sekundės sekundžių minutė minutės minutes minučių valanda
    valandą valandos valandas valandų diena dieną dienos dienas dienų savaitė savaitę savaitės savaites savaičių
    savaitgalis savaitgalį mėnuo mėnesio mėnesį mėnesius mėnesių metai metų metus metais metu amžius amžiaus rytas rytą
    vakaras vakarą vakare naktis naktį
  vague: >-
    dalykas dalykai dalykų dalykus dalyką daiktas daiktai būdas būdu būdą rūšis žmonės žmonių žmones žmogus asmuo
    pavyzdys pavyzdžiui faktas procentai procentų procentas ačiū labas sveiki atvejis atveju dalis
  titles: ponas ponia p dr prof doc
  abbreviations: pvz. t.y. t.t. kt. pan. proc. m. d. val. nr. psl. pav. žr. tūkst. mln. mlrd.
