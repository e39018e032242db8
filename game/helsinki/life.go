package helsinki

// Compound growth stops here, so that no edited board can overflow a 32-bit phone.
const mostOwedOrOwned = 100 * mostMoney

// Life is one player's state.
type Life struct {
	// At is the tile that the pawn is on.
	At              int
	Cash, Loan, Joy int
	// Income and Delight are what cards have added to every payday.
	Income, Delight int

	Studying, Degree bool
	// DegreeCareer is set once the graduate has taken the job that the degree opened.
	DegreeCareer bool
	Career       *Career
	// Years is the paydays worked in this career.
	Years     int
	Home      *Home
	HomeValue int
	Married   bool
	Children  int

	// Highlight is the title of the card that brought the most joy, which was HighlightJoy.
	Highlight    string
	HighlightJoy int
	// Fortunes is the total at the start and after each round of turns.
	Fortunes []int
	// ByComputer is set once a computer has spun or chosen for it. It then earns no record.
	ByComputer bool
}

// Total is what the ranking goes by.
func (l *Life) Total(t *Tuning) int { return l.Cash + l.HomeValue - l.Loan + l.Joy*t.Rate }

// receive takes in or pays out money. A loan covers what cannot be paid, and is paid off first.
func (l *Life) receive(amount int) {
	balance := l.Cash - l.Loan + amount
	l.Cash, l.Loan = max(balance, 0), max(-balance, 0)
}

// payslip is one payday.
type payslip struct{ wages, housing, interest, extras, joy int }

func (p payslip) net() int { return p.wages + p.extras - p.housing - p.interest }

// payday works out a payday for a spin of that many half pips, and lets the years go by.
// It moves no money.
func (l *Life) payday(t *Tuning, halfPips int) payslip {
	slip := payslip{housing: t.Rent, interest: min(l.Loan, mostOwedOrOwned) * t.Interest / 100, extras: l.Income, joy: l.Delight}
	if job := l.Career; job != nil {
		slip.wages, slip.joy = job.Salary+job.Raise*l.Years+job.Bonus*halfPips/2, slip.joy+job.Joy
		l.Years++
	}
	if home := l.Home; home != nil {
		slip.housing, slip.joy = home.Upkeep, slip.joy+home.Joy+home.Room*min(l.Children, 1)
		l.HomeValue = min(l.HomeValue+l.HomeValue*home.Growth/100, mostOwedOrOwned)
	}
	l.Joy += slip.joy
	return slip
}

// take applies everything in an option but its gamble and its gift, and returns the money that it moves.
func (l *Life) take(o *Option) (money int) {
	money = o.Money
	l.Joy, l.Income, l.Delight = l.Joy+o.Joy, l.Income+o.Income, l.Delight+o.Delight
	l.Married, l.Children = l.Married || o.Marries, l.Children+o.Children
	if job := o.Career; job != nil {
		l.Career, l.Years, l.DegreeCareer, money = job, 0, l.DegreeCareer || job.Degree, money-job.Fee
	}
	if home := o.Home; home != nil {
		l.Home, l.HomeValue, money = home, home.Price, money+l.HomeValue-home.Price
	}
	return money
}
