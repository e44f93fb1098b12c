import { expect, test } from 'vitest';
import { findingsFor } from '../../support/losses.js';

const SPECS = `package oven

import (
	. "github.com/onsi/ginkgo/v2"
	. "github.com/onsi/gomega"
)

var _ = Describe("an oven", func() {
	var oven *Oven
	BeforeEach(func() {
		oven = Heat(180)
	})
	AfterEach(func() {
		Expect(oven.Close()).To(Succeed())
	})
	It("holds its heat", func() {
		Expect(oven.Degrees()).To(Equal(180))
		Eventually(oven.Light).WithTimeout(time.Second).Should(BeTrue())
	})
	DescribeTable("bakes", func(dish string, minutes int) {
		Expect(oven.Bake(dish)).To(Equal(minutes))
	},
		Entry("a loaf", "bread", 40),
		Entry("a tray", "scones", 12),
	)
})
`;

async function reasonsFor(was, is) {
  expect(SPECS).toContain(was);
  const found = await findingsFor({ 'oven_test.go': SPECS }, { 'oven_test.go': SPECS.replace(was, is) });
  return [...new Set(found.map((each) => each.split(' ').slice(0, 2).join(' ')))];
}

test.each([
  ['\tIt(', '\tPIt(', 'test_skipped'],
  ['"holds its heat",', '"holds its heat", Pending,', 'test_skipped'],
  ['= Describe(', '= XDescribe(', 'test_skipped'],
  ['oven = Heat(180)', 'Skip("too slow")\noven = Heat(180)', 'test_skipped'],
  ['\tIt(', '\tFIt(', 'test_focused'],
  ['Entry("a tray"', 'PEntry("a tray"', 'case_removed'],
  ['Equal(180)', 'BeNumerically(">", 0)', 'assertion_weakened'],
  ['Eventually(oven.Light).WithTimeout(time.Second).Should(BeTrue())', '', 'assertion_removed'],
  ['Expect(oven.Close()).To(Succeed())', 'oven.Close()', 'assertion_removed'],
])('%j becomes %j', async (was, is, reason) => {
  expect(await reasonsFor(was, is)).toEqual([`deny ${reason}`]);
});

test.each([
  ['To(Succeed())', 'NotTo(HaveOccurred())'],
  ['To(Succeed())', 'To(Not(HaveOccurred()))'],
  ['To(Succeed())', 'To(BeNil())'],
  ['To(Equal(180))', 'To(BeNumerically("==", 180))'],
  ['It("holds its heat", func() {', 'Specify("the heat holds", Label("slow"), func(ctx SpecContext) {'],
  ['"a tray"', '"a full tray"'],
  ['time.Second', 'time.Minute'],
])('%j may become %j', async (was, is) => {
  expect(await reasonsFor(was, is)).toEqual([]);
});
