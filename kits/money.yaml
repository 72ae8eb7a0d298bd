title: Money
blurb: Prices, buying and selling.

vars:
  money: 0

functions:
  # A world with another currency gives its own.
  cash:
    takes: {amount: number}
    text: "${amount} coin${amount: |s}"
  sellerOf:
    takes: {goods: thing}
    value: goods.holder if goods.holder is trader else goods.seller
  isOnSale:
    takes: {goods: thing}
    value: goods is ware and sellerOf(goods) != nowhere and sees(goods)
  offerFor:
    takes: {buyer: thing, goods: thing}
    value: goods.price * buyer.pays / 100

scripts:
  needSeller:
    - if: not isOnSale(self)
      then: {refuse: "${The self: is} ${if self within player}paid for already${else}not for sale${end}."}
    - if: not sees(sellerOf(self))
      then: {refuse: "Nobody ${:is} about to sell ${the self}."}
  buyWare:
    - run: needSeller
    - if: self.price > money
      then: {refuse: "${The self: costs} ${cash(self.price)}, and ${you have} ${cash(money)}."}
    - if: player.totalWeight - player.weight + self.totalWeight > player.capacity
      then: {refuse: "${You cannot} carry ${the self} as well."}
    - set: money -= self.price
    - set: self.seller = nowhere
    - move: self to player
    - ${You buy} ${the self} for ${cash(self.price)}.
  quote:
    - run: needSeller
    - "${The self: costs} ${cash(self.price)}."
  guardWare:
    if: isOnSale(self)
    then: {refuse: "${The self: is} for sale, at ${cash(self.price)}."}
    else: {run: default}

verbs:
  price:
    patterns:
      - price|value|appraise A
      - how much is|are|for A
      - how much does|do A cost
      - what does|do A cost
      - what is the price of A
      - ask the price of A
    near: false
    default: "${The target: has} no price."
  prices:
    patterns: [prices|wares|browse, list prices|wares, what is for sale, what can i buy]
    default:
      - elapse: 0
      - if: count(w of ware if isOnSale(w)) == 0
        then: {refuse: "Nothing ${:is} for sale ${:here|there}."}
      - each: w
        of: ware
        if: isOnSale(w)
        do: "${A w}: ${cash(w.price)}."
      - stop:
  purse:
    patterns: [money|cash|funds, count money|cash, count my money|cash, how much money do i have]
    default: [{elapse: 0}, {stop: "${You have} ${cash(money)}."}]

kinds:
  ware:
    props: {price: 1, seller: {ref: nowhere}}
    far:
      buy: {run: buyWare}
      buy -> trader: {run: buyWare}
      price:
        - each: buyer
          of: trader
          if: self within player and sees(buyer) and offerFor(buyer, self) > 0
          do: {stop: "${The buyer} would give ${cash(offerFor(buyer, self))} for ${the self}."}
        - run: quote
    verbs:
      take: {run: guardWare}
      sell:
        - each: buyer
          of: trader
          if: sees(buyer) and (buyer.pays > 0 or count(t of trader if sees(t) and t.pays > 0) == 0)
          do: [{try: {verb: sell, target: buyer, item: self}}, {stop: }]
        - refuse: Nobody ${:is} about to buy ${the self}.
    asItem:
      ask_for: {run: guardWare}

  trader:
    kind: person
    # What they give for a ware, as a percentage of its price.
    props: {pays: 50}
    verbs:
      sell -> ware:
        - let: offer = offerFor(self, item)
        - if: offer == 0
          then: {refuse: "${The self: has} no use for ${the item}."}
        - set: money += offer
        - move: item to self
        - ${You sell} ${the item} to ${the self} for ${cash(offer)}.
      sell -> *: {refuse: "${The self: has} no use for ${the item}."}
      pay: {refuse: Say what to buy.}

  coins:
    props: {price: 1}
    verbs:
      take:
        - run: default
        - set: money += self.price
        - move: self to nowhere
        - That ${:makes} ${cash(money)} in all.
