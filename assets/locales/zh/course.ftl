### The course: its places, a station's task, and how an attempt stands and ends.

course-meadow = 草场
course-yard = 农院
course-hill = 山林
course-sentences = { $first }{ $second }
course-next-star = { $points } 分可得 { $stars }
course-stars-open = { $place }还差 { $more } 颗星开放
course-strike = { $measure ->
    [toppled] 把“{ $thing }”全部射倒。
    [cleared] 把“{ $thing }”全部打下来。
    [broken] 把“{ $thing }”全部射破。
    [rung] 让“{ $thing }”全都动起来。
    [landed] 让“{ $thing }”全部完好地落下。
   *[other] 射中“{ $thing }”。
}
course-fair = 游园会
course-count = { $done } / { $goal }
course-par = { $count } · 标准 { $par } 箭
course-tricks-rules = { $par } 箭完成得三颗星，{ $next } 箭得两颗，{ $most } 箭以内得一颗。东西倒下后会留在原处，直到重来。
course-done-in = { $arrows } 箭完成，标准是 { $par } 箭
course-not-done = 这次没成
