# Indonesian. Copy this file, edit it, and name the copy in the `language_file` setting. en.yml explains each part.

words:
  times: >-
    senin selasa rabu kamis jumat jum'at sabtu minggu januari februari maret april mei juni juli agustus september
    oktober november desember kemarin besok waktu saat kali detik menit jam pukul hari pekan bulan tahun dekade abad
    pagi siang sore malam sehari seminggu sebulan setahun
  vague: >-
    hal hal-hal sesuatu cara macam jenis orang orang-orang contoh fakta persen terima kasih makasih terimakasih halo hai
    bagian sejumlah
  titles: bapak pak ibu bu tuan nyonya sdr dr prof ir drs
  abbreviations: dll. dsb. dst. dkk. tsb. yth. hlm. no. jl. a.n. s.d. u.p.

# Only clitics: the other affixes make new words.
inflections:
  - "": nya
shortest_stem: 4
base_words: bertanya ditanya
doubled_plural: true
