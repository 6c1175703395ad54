function checkGoal() {
    if (x == 7 && y == 0) {
        cloud.publish("goal", 1)
        console.log("goal")
    }
}
