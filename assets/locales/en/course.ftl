### The course: its places, a station's task, and how an attempt stands and ends.

course-meadow = The meadow
course-yard = The yard
course-hill = The hill
course-sentences = { $first } { $second }
course-next-star = { $points } points earn { $stars }
course-stars-open = { $more ->
    [one] { $place } opens with { $more } more star
   *[other] { $place } opens with { $more } more stars
}
course-strike = { $measure ->
    [toppled] Knock over each { $thing }.
    [cleared] Bring down each { $thing }.
    [broken] Break each { $thing }.
    [rung] Set each { $thing } moving.
    [landed] Bring each { $thing } down unbroken.
   *[other] Strike the { $thing }.
}
course-fair = The fair
course-count = { $done } of { $goal }
course-par = { $count } · par { $par }
course-tricks-rules = Do it in { $par } for three stars, in { $next } for two, or in up to { $most } for one. Things stay as they fall until you start over.
course-done-in = { $arrows ->
    [one] { $arrows } arrow (par { $par })
   *[other] { $arrows } arrows (par { $par })
}
course-not-done = Not this time
