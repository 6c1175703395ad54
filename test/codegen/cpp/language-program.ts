/** Every construct that has a C++ form, with names that C++ and Arduino have taken. */
export const LANGUAGE = String.raw`
enum Suit { Hearts, Spades = 5, LOW }
enum Mood { Hearts = -2, Calm }
interface Point { x: number; y: int8 }
type Pair = { from: Point; steps: uint8[] }

class Ball {
    speed = 2
    trail = [0, 0]
    name: string
    constructor(public place: number, total: number) { this.speed += total + count }
    roll(times = 1) { this.place += this.speed * times; this.trail[1] = this.place; return this.place }
    count() { return count + this.roll() }
}

let count = 1
let int = 1, größe = 2, groesse = 3, 点数 = 4, PORTB = 5, index = 6, quotientOf = 7, _delay_ms = 8, $ = 9
console.log("top " + count)
count = 10
let late = count * 2
const grid = [[1, 2, 3], [4, 5, 600]]
const points: Point[] = [{ x: 1, y: 2 }, { y: next(), x: next() }]
const ball = new Ball(3, 4)
const words = ["a\\b", 'say "hi"??/', "größer %d"]
let step = (n: number) => n + 1

function next() { count += 1; return count }
function minus(a: number, b: number) { return a - b }
function total(list: number[]) { let sum = 0; for (const each of list) sum += each; return sum }
function twice(list: number[]) { return total(list) * 2 + list.length }
function corner(rows: number[][]) { return rows[1][2] }
function move(point: Point) { point.x += 100 }
function origin(): Point { return { x: 7, y: 200 } }
function apply(change: (n: number) => number, n: number) { return change(n) }
function factorial(n: number): number { return n < 2 ? 1 : n * factorial(n - 1) }
function noisy() { console.log("inner"); return 1 }
function suitName(suit: Suit) {
    switch (suit) {
        case Suit.Hearts:
            const name = "hearts"
            return name
        case Suit.Spades:
        default:
            return "other"
    }
}
function sort(word: string, n: number) {
    switch (word) { case "a": console.log("A"); case "b": console.log("B"); break; default: console.log("?") }
    switch (n) { case count: console.log("count"); break; case 1: case 70000: console.log("one") }
}

function setup() {
    console.log(int + größe * groesse + 点数 + PORTB + index + quotientOf + _delay_ms + $) // ends in a backslash \
    console.log(late)
    console.log(minus(next(), next()))
    console.log(count + next())
    count += next()
    count = count++ + count
    console.log(count)
    const slots = [0, 0, 0]
    let at = 0
    slots[at++] = at
    slots[at] = at++ + 5
    console.log(slots[0] + " " + slots[1] + " " + slots[2])
    console.log(twice([1, 2]) + twice(slots) + twice([1, 2, 3, 400]))
    for (const row of grid) for (const cell of row) console.log(cell)
    for (const n of [3, 1]) { const n = 8; console.log(n) }
    for (let i = 0, j = 300; i < j; i += 100, j--) { if (i == 100) continue; console.log(i + j) }
    for (let i = 2; i >= 0; i--) console.log(i)
    console.log(corner(grid))
    const second = points[1]
    move(second); move(origin()); move({ x: 1, y: 1 })
    console.log(${"`${points[1].x},${points[1].y},${origin().y}`"})
    let pair: Pair = { from: origin(), steps: [1, 300] }
    console.log(pair.steps[1] + pair.from.x)
    console.log(ball.roll(2) + ball.count() + ball.trail[1] + new Ball(1, 1).roll())
    console.log(apply(step, 1) + apply(factorial, 13))
    step = function (n) { return n * 1000 }
    console.log(step(70))
    for (const word of words) console.log(word)
    console.log(words[0] == "a\\b" && words[1] != words[2])
    console.log(suitName(Suit.Hearts) + suitName(Suit.LOW) + Suit.LOW + Mood.Calm)
    sort("a", 1); sort("c", count)
    console.log("outer " + noisy())
    do { at-- } while (at)
    while (true) { if (++at > 2) break }
    console.log(1 / 3 + " " + 2 ** 10 + " " + Math.map(5, 0, 10, 0, 3) + " " + Math.sqrt(16) + " " + 7.5 % 2)
    console.log(Math.constrain(at, 5, 9) + Math.clamp(0, 2, at) + constrain(300, 0, 255) + map(5, 0, 9, 0, 100) + bit(at))
    swapLists()
    console.log("end")
}

let board = [1, 2]
function swapLists() {
    board = [board[1], board[0]]
    console.log(board[0] * 10 + board[1])
}
`;
