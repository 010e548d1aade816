# Chinese. Copy this file, edit it, and name the copy in the `language_file` setting. en.yml explains each part.

# A verb is often a part of a compound, as in 故障诊断.
patterns:
  - ADJ|NOUN|PROPN|X|VERB* NOUN|PROPN|X
  - ADJ|NOUN|PROPN|X|VERB* ADJ|NOUN|PROPN|X VERB+
  - ADJ|NOUN|PROPN|X|VERB+ PART

words:
  genitives: 的 之
  times: >-
    星期一 星期二 星期三 星期四 星期五 星期六 星期日 星期天 周一 周二 周三 周四 周五 周六 周日 一月 二月 三月 四月 五月 六月 七月 八月 九月 十月 十一月 十二月 今天 昨天 明天 今日 昨日 今年 去年 明年
    当天 每天 目前 现在 时间 时候 时 秒 分钟 小时 天 日 号 周 星期 周末 月 月份 年 年代 世纪 早上 上午 中午 下午 晚上 夜里 半天 一天 近年 近年来
  vague: 东西 事 事情 方式 方面 样子 种类 一些 一点 人 人们 大家 例子 事实 百分之 谢谢 你好 您好 情况 部分 感觉 本文
  titles: 先生 女士 小姐 博士 教授
