### The course: its places, a station's task, and how an attempt stands and ends.

course-meadow = 草场
course-yard = 农院
course-hill = 山林
course-sentences = { $first }{ $second }
course-next-star = { $points } 分可得 { $stars }
course-stars-open = { $place }还差 { $more } 颗星开放
course-strike = 射中“{ $thing }”。
