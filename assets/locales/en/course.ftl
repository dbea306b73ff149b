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
course-strike = Strike the { $thing }.
