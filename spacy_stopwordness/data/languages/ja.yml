# Japanese. Copy this file, edit it, and name the copy in the `language_file` setting. en.yml explains each part.

words:
  genitives: の
  times: >-
    月曜日 火曜日 水曜日 木曜日 金曜日 土曜日 日曜日 月曜 火曜 水曜 木曜 金曜 土曜 日曜 今日 昨日 明日 今年 去年 昨年 来年 今回 前回 毎日 時間 時 秒 分 日 週 週間 週末 月 ヶ月 か月 年 世紀 朝 午前
    昼 午後 夕方 夜
  vague: こと 事 もの 物 ところ とき ため よう 方 感じ 人 人々 皆 みんな 例 事実 場合 パーセント 部分 点
  titles: さん 様 さま 氏 ちゃん くん
