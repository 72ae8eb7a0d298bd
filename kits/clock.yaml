title: Clock
blurb: The time of day, waiting for it, and people who keep to it.

# A time is written as its digits on a 24-hour clock: 930 is 9:30 am, and 1500 is 3 pm.
vars:
  startTime: 900
  minutesPerTurn: 1

tables:
  # Where people belong, and when. A world gives its own rows.
  schedule:
    - {who: {ref: nowhere}, from: 0, until: 0, place: {ref: nowhere}}

functions:
  minutesAt:
    takes: {time: number}
    value: time / 100 * 60 + time % 100
  minutesGone:
    value: minutesAt(startTime) + turns * minutesPerTurn
  now:
    value: minutesGone() / 60 % 24 * 100 + minutesGone() % 60
  day:
    value: minutesGone() / 1440 + 1
  minutesUntil:
    takes: {time: number}
    value: (minutesAt(time) - minutesGone() % 1440 + 1440) % 1440
  between:
    takes: {from: number, until: number}
    value: now() >= from and now() < until if from <= until else now() >= from or now() < until
  # For `eachTurn`: whether the turn that is ending brings the clock to this time, or past it.
  strikes:
    takes: {time: number}
    value: (minutesUntil(time) + 1439) % 1440 < minutesPerTurn
  timeText:
    takes: {time: number}
    text: ${(time / 100 + 11) % 12 + 1}:${time / 10 % 10}${time % 10} ${if time < 1200}am${else}pm${end}
  # "Until 3" is until 3:00.
  typedTime:
    value: number * 100 if number <= 24 else number

scripts:
  passMinutes:
    takes: {minutes: number}
    do:
      - if: minutes == 0
        then: [{elapse: 0}, {refuse: "It ${:is} ${timeText(now())} already."}]
      - elapse: (minutes + minutesPerTurn - 1) / minutesPerTurn
      - stop: Time ${:passes}.
  checkTime:
    takes: {time: number, latest: number}
    do:
      if: time > latest or time % 100 > 59
      then: [{elapse: 0}, {refuse: That is no time of day.}]
  # An hour up to twelve is whichever comes first, morning or evening.
  waitForNext:
    takes: {time: number}
    do:
      - run: checkTime(time, 2400)
      - run: passMinutes(minutesUntil(time) % 720 if time >= 100 and time < 1300 else minutesUntil(time))

verbs:
  time:
    extend: true
    patterns: [what is the time, check|tell the time]
    default: [{elapse: 0}, {stop: "It ${:is} ${timeText(now())}."}]
  # The library's would take `wait until` with any words, and wait one turn.
  wait_for:
    patterns: [wait for T]
    default: [{try: {verb: wait}}, {stop: }]
  wait_until:
    patterns: [wait until|till|til N, wait until|till|til N o'clock|oclock]
    range: [0, 2400]
    default: {run: waitForNext(typedTime())}
  wait_until_half_past:
    patterns: [wait until|till|til half past N]
    range: [1, 12]
    default: {run: waitForNext(number * 100 + 30)}
  wait_until_am:
    patterns: [wait until|till|til N am, wait until|till|til N in the morning]
    range: [1, 1259]
    default: [{run: "checkTime(typedTime(), 1259)"}, {run: passMinutes(minutesUntil(typedTime() % 1200))}]
  wait_until_pm:
    patterns: [wait until|till|til N pm, wait until|till|til N in the afternoon|evening, wait until|till|til N at night]
    range: [1, 1259]
    default: [{run: "checkTime(typedTime(), 1259)"}, {run: passMinutes(minutesUntil(typedTime() % 1200 + 1200))}]
  wait_until_noon:
    patterns: [wait until|till|til|for noon|midday]
    default: {run: passMinutes(minutesUntil(1200))}
  wait_until_midnight:
    patterns: [wait until|till|til|for midnight]
    default: {run: passMinutes(minutesUntil(0))}
  wait_minutes:
    patterns: [wait N minute|minutes|min|mins, wait for N minute|minutes|min|mins]
    range: [1, 1440]
    default: {run: passMinutes(number)}
  wait_hours:
    patterns: [wait N hour|hours, wait for N hour|hours]
    range: [1, 24]
    default: {run: passMinutes(number * 60)}
  wait_an_hour:
    patterns: [wait an hour, wait for an hour]
    default: {run: passMinutes(60)}
  wait_half_an_hour:
    patterns: [wait half an hour, wait for half an hour]
    default: {run: passMinutes(30)}

eachTurn:
  each: entry
  of: schedule
  if: between(entry.from, entry.until) and entry.who != player and entry.who.room != entry.place
  do:
    walk: {who: entry.who, toward: entry.place, doors: true}
